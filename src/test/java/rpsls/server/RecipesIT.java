package rpsls.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import rpsls.rules.Weapon;
import rpsls.support.GameServer;
import rpsls.support.Manual;
import rpsls.support.PostgresServer;
import rpsls.support.Programs;
import rpsls.support.ReleasedData;
import rpsls.support.Robot;
import rpsls.support.Scratch;
import rpsls.support.Seating;
import rpsls.support.Wire;

/** Runs the commands of {@code docs/hosting.md} as they stand there, with only their paths changed. */
class RecipesIT {
    private static final String HOST = "Cookie: rpsls_player=" + ReleasedData.HOST_COOKIE + "\r\n";
    private static final String GUEST = "Cookie: rpsls_player=" + ReleasedData.GUEST_COOKIE + "\r\n";

    private final Path folder = Scratch.folder("recipes");

    /** What players have: exports, and the pages of an open match, a streak, a room and a duel. */
    private static List<String> whatPlayersSee(GameServer server, Robot newcomer, String room) {
        try (Wire wire = new Wire(server.port())) {
            List<String> seen = new ArrayList<>();
            for (String cookie : List.of(HOST, GUEST, newcomer.cookieHeader())) {
                seen.add(wire.get("/stats/export", cookie).body());
                for (String page :
                        List.of("/", "/daily", "/" + room, "/duel/" + ReleasedData.SQLITE.shown("rematch"))) {
                    seen.add(Jsoup.parse(wire.get(page, cookie).body())
                            .select(
                                    ".first-screen :is([data-id=streak], [data-id=circles-today], [data-id=seal], .scores, [data-id=roster])")
                            .outerHtml());
                }
            }
            return seen;
        }
    }

    @Test
    void dataOutlivesABackupAndRestoreOnSqliteAMoveAndABackupAndRestoreOnPostgres() throws Exception {
        Programs.require("The recipes need SQLite's shell: install it (apt install sqlite3).", Stream.of("sqlite3"));
        try (GameServer sqlite = new GameServer().on(ReleasedData.dataFolder()).start();
                PostgresServer postgres = new PostgresServer();
                GameServer moved = new GameServer("--spring.datasource.url=" + postgres.url("rpsls"));
                Wire wire = new Wire(sqlite.port())) {
            Robot newcomer = new Robot();
            newcomer.open(wire, "daily", "");
            newcomer.playToTheEnd(wire);
            Seating.circle(wire, newcomer);
            newcomer.open(wire, "room", "");
            String room = Robot.first(
                    "(room/[A-Z0-9]{6})", newcomer.press(wire, "create-room").body());
            List<String> before = whatPlayersSee(sqlite, newcomer, room);
            assertThat(String.join("", before))
                    .contains(
                            "Zoë 李",
                            "data-id=\"streak\"",
                            "data-id=\"roster\"",
                            "Our circle",
                            ReleasedData.SQLITE.shown("host.seal"));

            run("Back up SQLite", sqlite, postgres);
            run("Back up SQLite", sqlite, postgres);
            playOn(sqlite, newcomer);
            sqlite.kill();
            Path data = sqlite.databaseFile();
            Path log = Path.of(data + "-wal");
            Path backup = folder.resolve("backup.db");
            for (Damage damage : Damage.values()) {
                failsAndKeeps(List.of(data, log), damage, backup, () -> run("Restore SQLite", sqlite, postgres));
            }
            run("Restore SQLite", sqlite, postgres);
            assertThat(whatPlayersSee(sqlite.start(), newcomer, room)).isEqualTo(before);
            sqlite.stop();
            for (Damage damage : Damage.values()) {
                failsAndKeeps(List.of(backup), damage, data, () -> run("Back up SQLite", sqlite, postgres));
            }

            // The rounds can be counted, but the copy fails part of the way through.
            byte[] whole = Files.readAllBytes(data);
            Files.write(data, withoutTable("write_checks", whole, sqlite.database()));
            failsAndKeeps(List.of(backup), () -> run("Back up SQLite", sqlite, postgres));
            Files.write(data, whole);

            postgres.database().sql("create database rpsls").update();
            sqlite.start();
            assertThatThrownBy(() -> run("Move from SQLite to PostgreSQL", sqlite, postgres))
                    .hasMessageContaining("Stop the game first");
            sqlite.kill();
            run("Move from SQLite to PostgreSQL", sqlite, postgres);
            assertThat(data.getParent().toFile().list()).containsExactly("rpsls.db.moved");
            assertThatThrownBy(() -> run("Back up SQLite", sqlite, postgres))
                    .hasMessageContaining("the data has been moved to PostgreSQL");
            assertThat(sqlite.failToStart()).contains("has been moved to PostgreSQL, and no database is named");
            Files.move(data.resolveSibling("rpsls.db.moved"), data);
            assertThat(whatPlayersSee(moved.start(), newcomer, room)).isEqualTo(before);
            assertThatThrownBy(() -> run("Move from SQLite to PostgreSQL", sqlite, postgres))
                    .hasMessageContaining("already holds players");

            run("Back up PostgreSQL", sqlite, postgres);
            run("Back up PostgreSQL", sqlite, postgres);
            playOn(moved, newcomer);
            List<String> later = whatPlayersSee(moved, newcomer, room);
            moved.stop();
            Path dump = folder.resolve("backup.dump");
            for (Damage damage : Damage.values()) {
                failsAndKeeps(List.of(), damage, dump, () -> run("Restore PostgreSQL", sqlite, postgres));
            }
            assertThat(whatPlayersSee(moved.start(), newcomer, room))
                    .isEqualTo(later)
                    .isNotEqualTo(before);
            moved.stop();

            // The rounds can be counted, but the dump fails part of the way through.
            JdbcClient live = JdbcClient.create(new DriverManagerDataSource(postgres.url("rpsls")));
            live.sql("update pg_class set relfilenode = 4000000000 where relname = 'write_checks'")
                    .update();
            failsAndKeeps(List.of(dump), () -> run("Back up PostgreSQL", sqlite, postgres));
            postgres.database().sql("drop database rpsls with (force)").update();
            failsAndKeeps(List.of(dump), () -> run("Back up PostgreSQL", sqlite, postgres));
            postgres.database().sql("create database rpsls").update();
            failsAndKeeps(List.of(dump), () -> run("Back up PostgreSQL", sqlite, postgres));

            run("Restore PostgreSQL", sqlite, postgres);
            assertThat(whatPlayersSee(moved.start(), newcomer, room)).isEqualTo(before);
            playOn(moved, newcomer);
        }
    }

    private enum Damage {
        MISSING,
        EMPTY,
        CUT_SHORT,
        END_ZEROED
    }

    /** Runs a recipe while the file that it reads is damaged, and then mends that file. */
    private static void failsAndKeeps(List<Path> kept, Damage damage, Path source, ThrowingCallable recipe)
            throws IOException {
        byte[] whole = Files.readAllBytes(source);
        byte[] most = Arrays.copyOf(whole, whole.length * 9 / 10);
        switch (damage) {
            case MISSING -> Files.delete(source);
            case EMPTY -> Files.write(source, new byte[0]);
            case CUT_SHORT -> Files.write(source, most);
            case END_ZEROED -> Files.write(source, Arrays.copyOf(most, whole.length));
        }
        failsAndKeeps(kept, recipe);
        Files.write(source, whole);
    }

    private static void failsAndKeeps(List<Path> kept, ThrowingCallable recipe) throws IOException {
        Map<Path, byte[]> before = new HashMap<>();
        for (Path file : kept) {
            before.put(file, Files.readAllBytes(file));
        }
        assertThatThrownBy(recipe).as("the exit status").isInstanceOf(AssertionError.class);
        before.forEach((file, bytes) -> assertThat(file).hasBinaryContent(bytes));
    }

    /** A SQLite file with that table's first page wiped. */
    private static byte[] withoutTable(String table, byte[] whole, JdbcClient database) {
        int size = database.sql("pragma page_size").query(Integer.class).single();
        int page = database.sql("select rootpage from sqlite_schema where name = ?")
                .param(table)
                .query(Integer.class)
                .single();
        byte[] damaged = whole.clone();
        Arrays.fill(damaged, (page - 1) * size, page * size, (byte) 0);
        return damaged;
    }

    private static void playOn(GameServer server, Robot robot) {
        try (Wire wire = new Wire(server.port())) {
            robot.open(wire, "", "");
            robot.play(wire, Weapon.SPOCK);
        }
    }

    private void run(String recipe, GameServer sqlite, PostgresServer postgres) throws IOException {
        String data = sqlite.databaseFile().getParent().toString();
        Path script = Files.writeString(
                folder.resolve("rpsls-backup"), Manual.file("rpsls-backup").replace("/var/lib/rpsls", data));
        String commands = Manual.recipe(recipe)
                .replace("/etc/cron.daily/rpsls-backup", "sh " + script)
                .replace("/var/lib/rpsls", data)
                .replace("//localhost/", "//127.0.0.1:" + postgres.port() + "/")
                .replace("-jar rpsls.jar", "-jar " + GameServer.JAR.toAbsolutePath());
        Programs.run(Manual.shell(
                folder,
                "PATH=" + postgres.programs() + ":$PATH\n" + commands,
                "PGHOST=127.0.0.1",
                "PGPORT=" + postgres.port(),
                "PGUSER=rpsls"));
    }
}
