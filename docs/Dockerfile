# In the project's folder: docker build -f docs/Dockerfile -t rpsls .
FROM debian:bookworm-slim AS build
RUN apt-get update && apt-get install -y --no-install-recommends openjdk-17-jdk-headless maven
COPY pom.xml /source/pom.xml
COPY .mvn /source/.mvn
COPY frontend/themes /source/frontend/themes
COPY src/main /source/src/main
RUN mvn --batch-mode --no-transfer-progress --file /source/pom.xml -P-lint -Dmaven.test.skip=true package

FROM debian:bookworm-slim
RUN apt-get update && apt-get install -y --no-install-recommends openjdk-17-jre-headless curl && rm -rf /var/lib/apt/lists/*
RUN install -d -o 10001 -g 10001 /data

# The quicker start: unpack the jar, and record the classes that it loads.
COPY --from=build /source/target/rpsls.jar /build/rpsls.jar
RUN java -Djarmode=tools -jar /build/rpsls.jar extract --destination /app && \
    java -XX:ArchiveClassesAtExit=/app/rpsls.jsa -Dspring.context.exit=onRefresh -jar /app/rpsls.jar --rpsls.data-dir=/build/training

USER 10001:10001
# This makes /data the default data folder without naming it, so that on a platform the game still asks for a disk that lasts.
WORKDIR /
EXPOSE 8080
HEALTHCHECK --start-period=60s CMD curl --fail --silent --noproxy '*' "http://127.0.0.1:${PORT:-8080}/actuator/health/readiness"
ENTRYPOINT ["java", "-XX:SharedArchiveFile=/app/rpsls.jsa", "-XX:MaxRAMPercentage=60", "-jar", "/app/rpsls.jar"]
