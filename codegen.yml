# `npm run generate` prints the schema, then runs this.
schema: schema/schema.graphql
config:
  enumsAsTypes: true
  useTypeImports: true
  skipTypename: true
  strictScalars: true
  scalars:
    DateTime: string
    Date: string
    SafeInt: number
generates:
  src/client/generated.ts:
    documents: schema/operations/*.graphql
    plugins: [typescript, typescript-operations, typed-document-node]
  src/web/generated.ts:
    documents: src/web/**/*.graphql
    plugins: [typescript, typescript-operations, typed-document-node]
    config:
      onlyOperationTypes: true
