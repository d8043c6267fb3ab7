# From the top of the checkout: docker build -f server/deploy/Dockerfile -t moth .

FROM python:3.11-slim AS build
WORKDIR /src
COPY pyproject.toml README.md ./
COPY moth_tui moth_tui
COPY server server
RUN python -m venv /opt/moth && /opt/moth/bin/pip install --no-cache-dir .

FROM python:3.11-slim
RUN useradd --uid 10001 --user-group --home-dir /var/lib/moth --shell /usr/sbin/nologin moth \
    && install -d -o moth -g moth -m 0700 /var/lib/moth
COPY --from=build /opt/moth /opt/moth
ENV PATH=/opt/moth/bin:$PATH PYTHONUNBUFFERED=1 \
    MOTH_HOST=all MOTH_PORT=2222 MOTH_DATA_DIR=/var/lib/moth
USER 10001:10001
WORKDIR /var/lib/moth
VOLUME /var/lib/moth
# Invite lines name this port unless MOTH_PUBLIC_HOST is HOST:PORT, with the port that you publish.
EXPOSE 2222
# Browsers are served here once MOTH_WEB_PORT is 2280. MOTH_WEB_URL is the address in invite links.
EXPOSE 2280
HEALTHCHECK --interval=60s --timeout=15s CMD ["moth", "health", "--host", "127.0.0.1"]
# No shell in between, so that SIGTERM reaches the server and players get their notice.
ENTRYPOINT ["moth"]
CMD ["serve"]
