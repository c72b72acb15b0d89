schema: schema.graphql
documents: src/*.graphql
generates:
  src/generated.ts:
    plugins: [typescript, typescript-operations, typed-document-node]
    config:
      enumsAsTypes: true
      useTypeImports: true
      skipTypename: true
      scalars: { DateTime: string, Date: string, SafeInt: number }
