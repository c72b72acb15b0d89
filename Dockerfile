FROM node:22-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
COPY bench/package.json bench/
COPY scripts/build/package.json scripts/build/
COPY scripts/species/package.json scripts/species/
# With scripts, npm would run `prepare`, which builds, before the sources are here.
RUN npm ci --omit=dev --ignore-scripts
COPY tsconfig.json ./
COPY scripts/build/main.mjs scripts/build/
COPY src src
# Without its workspace, the build's tools are pruned.
RUN node scripts/build/main.mjs && npm pkg delete workspaces && npm prune --omit=dev --ignore-scripts

FROM node:22-slim
ENV NODE_ENV=production HOST=0.0.0.0 PORT=4000 DATA_DIR=/data
WORKDIR /app
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY schema schema
COPY package.json NOTICE.md LICENSE* ./
# The embedded store's folder. With REDIS_URL it stays empty.
RUN install -d -o node -g node /data
VOLUME /data
USER node
EXPOSE 4000
# /healthz, not /readyz: restarting a server does nothing for a Redis that is away.
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:' + process.env.PORT + '/healthz').then((r) => process.exit(r.ok ? 0 : 1))"]
# No shell and no npm in between, so that SIGTERM reaches the server.
ENTRYPOINT ["node", "dist/cli/main.js"]
CMD ["serve"]
