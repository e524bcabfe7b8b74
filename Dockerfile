FROM python:3.13-slim AS build
WORKDIR /src
RUN python -m pip install -q --target .uv uv
COPY pyproject.toml uv.lock README.md ./
COPY bot bot
COPY migrations migrations
ENV UV_PROJECT_ENVIRONMENT=/opt/dicenight UV_LINK_MODE=copy
RUN .uv/bin/uv sync --frozen --no-dev --no-editable --extra postgres --compile-bytecode

FROM python:3.13-slim
COPY --from=build /opt/dicenight /opt/dicenight
RUN install -d -m 700 -o 10001 -g 10001 /data
ENV PATH=/opt/dicenight/bin:$PATH HOME=/data DATABASE_URL=sqlite:////data/dicenight.db METRICS_PORT=9464
USER 10001:10001
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s CMD ["python", "-m", "bot.cli.health"]
ENTRYPOINT ["dicenight"]
CMD ["run"]
