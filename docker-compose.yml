# Two servers on one durable Redis, behind HAProxy: `docker compose up --build`, then open http://localhost:4000.
#
# To back up:  docker compose exec -T server1 node dist/cli/main.js backup - > world.backup
# To upgrade:  docker compose up --build --no-deps --wait server1, and then the same for server2
name: tallgrass

# Two named services rather than `replicas: 2`, so that they can be upgraded one at a time.
x-server: &server
  build: .
  environment:
    REDIS_URL: redis://redis:6379
    TRUST_PROXY: "1"
    # From your shell or .env: see docs/operating.md.
    ADMIN_KEY: ${ADMIN_KEY:-}
    SIGN_UP: ${SIGN_UP:-}
    AUTH_ISSUER: ${AUTH_ISSUER:-}
    AUTH_JWKS_URL: ${AUTH_JWKS_URL:-}
    AUTH_AUDIENCE: ${AUTH_AUDIENCE:-}
    AUTH_CLIENT_ID: ${AUTH_CLIENT_ID:-}
  depends_on:
    redis:
      condition: service_healthy
  restart: unless-stopped

services:
  proxy:
    image: haproxy:3.2-alpine
    ports:
      # This host only. The proxy speaks plain HTTP, so add TLS before you open it to others.
      - "127.0.0.1:4000:4000"
    volumes:
      - ./deploy/haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro
    # The image's own signal would wait for every WebSocket to close.
    stop_signal: SIGTERM
    depends_on:
      server1:
        condition: service_healthy
      server2:
        condition: service_healthy
    restart: unless-stopped

  server1: *server
  server2: *server

  # It has no password, so it publishes no port.
  redis:
    image: redis:7.4-alpine
    # On a volume that has only a snapshot, this starts empty: see "Setting up Redis" in docs/storage.md first.
    command: redis-server --appendonly yes --appendfsync always --maxmemory-policy noeviction
    volumes:
      - redis-data:/data
    healthcheck:
      # redis-cli succeeds on a LOADING reply too.
      test: redis-cli ping | grep -q PONG
      interval: 2s
      start_period: 5m
    restart: unless-stopped

volumes:
  redis-data:
