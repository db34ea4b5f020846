FROM docker.io/library/node:24-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npm run build
# The build bundles every library but libsql, which is native.
WORKDIR /app
RUN cp -r /source/dist /source/package.json /source/package-lock.json /source/LICENSE . \
  && npm ci --ignore-scripts --no-audit --no-fund \
  && chmod -R a+rX . && chmod a+x dist/kings-corner.js

FROM docker.io/library/node:24-bookworm-slim
LABEL org.opencontainers.image.title="Kings Corner" \
  org.opencontainers.image.description="Kings in the Corner, played live in the browser" \
  org.opencontainers.image.licenses="MIT"
COPY --from=build /app /app
# A new volume takes this folder's mode, so any user id can run the image. Its files are private.
RUN ln -s /app/dist/kings-corner.js /usr/local/bin/kings-corner \
  && install -d -m 0777 -o node -g node /data
# Only /data is ever written, so the root may be read-only.
ENV NODE_ENV=production DATA_DIR=/data SQLITE_TMPDIR=/data container=oci
USER 1000:1000
WORKDIR /data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=30s --timeout=10s --start-period=10s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT || 3000}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
CMD ["kings-corner"]
