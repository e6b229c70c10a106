package rpsls.support;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import java.util.stream.Stream;

/** A real PgBouncer in transaction mode, on loopback, in front of a {@link PostgresServer}. */
public final class PgBouncer implements AutoCloseable {

    private final int port = Scratch.freePort();
    private final Path settings;
    private final Daemon daemon;

    /** @param connections how many connections to the server its clients share */
    public PgBouncer(PostgresServer postgres, int connections) throws IOException {
        Path program = Programs.require(
                "This test needs PgBouncer: install it (apt install pgbouncer).",
                Stream.of("pgbouncer", "/usr/sbin/pgbouncer"));
        settings = Path.of(System.getProperty("java.io.tmpdir"), "rpsls-pgbouncer-" + UUID.randomUUID() + ".ini");
        Files.writeString(settings, """
                [databases]
                postgres = host=127.0.0.1 port=%s user=rpsls
                [pgbouncer]
                listen_addr = 127.0.0.1
                listen_port = %s
                unix_socket_dir =
                auth_type = any
                pool_mode = transaction
                default_pool_size = %s
                """.formatted(postgres.port(), port, connections));
        daemon = new Daemon(Programs.notAsRoot(program, settings.toString()), port);
    }

    public String url() {
        return "jdbc:postgresql://127.0.0.1:" + port + "/postgres?user=rpsls";
    }

    @Override
    public void close() throws IOException {
        daemon.close();
        Files.delete(settings);
    }
}
