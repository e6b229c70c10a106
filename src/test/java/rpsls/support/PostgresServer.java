package rpsls.support;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.springframework.core.io.Resource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import org.springframework.jdbc.datasource.init.ResourceDatabasePopulator;
import org.springframework.util.FileSystemUtils;

/** A PostgreSQL server of the tests' own, on loopback, in a temporary folder. */
public final class PostgresServer implements AutoCloseable {

    private final Path programs = Programs.require(
                    "The PostgreSQL tests need its server: install it (apt install postgresql), or put initdb on PATH.",
                    Stream.concat(
                            Stream.of("initdb"),
                            IntStream.iterate(25, version -> version >= 13, version -> version - 1)
                                    .mapToObj("/usr/lib/postgresql/%s/bin/initdb"::formatted)))
            .getParent();
    private final Path folder = Path.of(System.getProperty("java.io.tmpdir"), "rpsls-postgres-" + UUID.randomUUID());
    private final int port = Scratch.freePort();

    public PostgresServer() {
        run(
                "initdb",
                "--pgdata",
                folder.toString(),
                "--username=rpsls",
                "--auth=trust",
                "--encoding=UTF8",
                "--no-locale",
                "--no-sync");
        Runtime.getRuntime().addShutdownHook(new Thread(this::close));
        start();
    }

    public void start() {
        String options = "-c listen_addresses=127.0.0.1 -c unix_socket_directories='' -p " + port;
        run(
                "pg_ctl",
                "start",
                "--wait",
                "--pgdata",
                folder.toString(),
                "--log",
                folder.resolve("log").toString(),
                "-o",
                options);
    }

    public void stop() {
        run("pg_ctl", "stop", "--wait", "--pgdata", folder.toString(), "--mode=fast");
    }

    public int port() {
        return port;
    }

    /** Where {@code pg_dump} and the other clients are. */
    public Path programs() {
        return programs;
    }

    public String url() {
        return url("postgres");
    }

    public String url(String database) {
        return "jdbc:postgresql://127.0.0.1:" + port + "/" + database + "?user=rpsls";
    }

    /** Makes a further database from a dump, and returns its URL. */
    public String restore(String name, Resource dump) {
        database().sql("create database " + name).update();
        String url = url(name);
        ResourceDatabasePopulator script = new ResourceDatabasePopulator(dump);
        script.setSqlScriptEncoding("UTF-8");
        script.execute(new DriverManagerDataSource(url));
        return url;
    }

    /** Makes a user who must give a password, and a database of the same name. */
    public void addOwner(String name, String password) throws IOException {
        Path rules = folder.resolve("pg_hba.conf");
        Files.writeString(rules, "host all " + name + " all scram-sha-256\n" + Files.readString(rules));
        run("pg_ctl", "reload", "--pgdata", folder.toString());
        database().sql("create user " + name + " password '" + password + "'").update();
        database().sql("create database " + name + " owner " + name).update();
    }

    public JdbcClient database() {
        return JdbcClient.create(new DriverManagerDataSource(url()));
    }

    @Override
    public void close() {
        if (Files.exists(folder.resolve("postmaster.pid"))) {
            stop();
        }
        FileSystemUtils.deleteRecursively(folder.toFile());
    }

    private void run(String program, String... arguments) {
        Programs.run(Programs.notAsRoot(programs.resolve(program), arguments));
    }
}
