package rpsls.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.microsoft.playwright.Browser.NewContextOptions;
import com.microsoft.playwright.BrowserContext;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import rpsls.support.Daemon;
import rpsls.support.GameServer;
import rpsls.support.Manual;
import rpsls.support.Nginx;
import rpsls.support.Programs;
import rpsls.support.Robot;
import rpsls.support.Scratch;

/** Follows "One server" in {@code docs/hosting.md}, with a scratch folder for the root of the machine. */
class OneServerIT extends BrowserTest {

    /** With these, Caddy asks no certificate authority, leaves the trust store alone and listens on one loopback port. */
    private static final String CADDY_UNDER_TEST = """
            {
                local_certs
                skip_install_trust
                admin off
                auto_https disable_redirects
                default_bind 127.0.0.1
            """;

    private final Path root = Scratch.folder("machine");
    private final int gamePort = Scratch.freePort();

    @Test
    void theThreeStepsServeADuelAndARoomOverHttpsAndBackThemUp() throws IOException {
        for (String program : List.of("caddy", "sqlite3")) {
            Programs.require("This test needs " + program + ": apt install " + program, Stream.of(program));
        }
        int httpsPort = Scratch.freePort();
        String url = "https://localhost:" + httpsPort + "/";
        copyToTheServer();

        follow(Manual.recipe("Install the game"));
        follow(Manual.recipe("Serve it over HTTPS").replace("host=play.example.org", "host=localhost:" + httpsPort));
        try (Daemon game = startTheUnit();
                Daemon caddy = startCaddy(httpsPort);
                Nginx instead = new Nginx(gamePort)) {
            BrowserContext amy = visitor();
            BrowserContext bo = visitor();
            // Caddy listens before it has made its certificate.
            await().ignoreExceptions().until(() -> amy.request().get(url).ok());
            // With no pulse, the host can hear of the guest only by push.
            DuelTabs duel = DuelTabs.between(DuelTabs.withoutPulse(amy), bo, url);
            duel.play("paper", "rock");
            assertThat(duel.link()).startsWith(url + "duel/");
            assertThat(amy.cookies()).isNotEmpty().allMatch(cookie -> cookie.secure);

            Tab host = Tab.open(amy, url + "room");
            host.click("#create-room");
            Tab guest = Tab.open(bo, host.text("#room-link"));
            guest.click("#join");
            host.click("#start:not([disabled])");
            guest.lockIn("paper");
            host.click("#rock");
            assertThat(host.text("#chosen")).isEqualTo("Bo");

            assertThat(Stream.of("actuator/health", "actuator;x/health", "%61ctuator/health"))
                    .allMatch(path -> amy.request().get(url + path).status() == 404);

            follow(Manual.recipe("Back up every day"));
            assertThat(follow("sqlite3 /var/backups/rpsls/*.db 'select count(*) from rounds'"))
                    .isEqualToIgnoringNewLines("1");

            Tab.open(visitor(), instead.url()).play("spock");
        }
    }

    @Test
    void systemdFindsNoFaultInTheUnit() throws IOException {
        Path analyze =
                Programs.require("This test needs systemd-analyze: apt install systemd", Stream.of("systemd-analyze"));
        Path unit = Files.writeString(root.resolve("rpsls.service"), relocated(Manual.file("rpsls.service")));

        // An unknown key or a bad value is only a warning.
        assertThat(Programs.run(List.of(analyze.toString(), "verify", unit.toString())))
                .doesNotContain("rpsls.service");
    }

    @Test
    void nftablesFindsNoFaultInTheFirewallRule() throws Exception {
        Path nft = Programs.require("This test needs nft: apt install nftables", Stream.of("nft", "/usr/sbin/nft"));
        Programs.assumeNamespaces();
        String rule = Path.of("docs", "rpsls.nft").toAbsolutePath().toString();

        // Even a check takes the right to manage a network, so it gets an empty one of its own.
        assertThat(Programs.run(List.of("unshare", "-rn", nft.toString(), "--check", "--file", rule)))
                .isEmpty();
    }

    private void copyToTheServer() throws IOException {
        for (String folder : List.of("docs", "target", "etc/systemd/system", "etc/caddy", "etc/cron.daily")) {
            Files.createDirectories(root.resolve(folder));
        }
        Files.createSymbolicLink(root.resolve(GameServer.JAR), GameServer.JAR.toAbsolutePath());
        for (String name : List.of("rpsls.service", "rpsls.nft", "Caddyfile", "rpsls-backup")) {
            Files.writeString(root.resolve("docs").resolve(name), relocated(Manual.file(name)));
        }
    }

    private String relocated(String text) {
        return text.replaceAll("/(etc|opt|var)/", root + "$0")
                .replace("/usr/bin/java", Programs.ofJdk("java"))
                .replaceAll("\\b8080\\b", String.valueOf(gamePort));
    }

    /** Leaves out the lines that would change the real machine. */
    private String follow(String commands) {
        return Programs.run(Manual.shell(root, relocated(commands).replaceAll("(?m)^(apt|systemctl) .*", "")));
    }

    private Daemon startTheUnit() throws IOException {
        String unit = Files.readString(root.resolve("etc/systemd/system/rpsls.service"));
        assertThat(Path.of(Robot.first("nft -f (.*)", unit))).isNotEmptyFile();
        return new Daemon(Manual.shell(root, "exec " + Robot.first("ExecStart=(.*)", unit)), gamePort);
    }

    private Daemon startCaddy(int port) throws IOException {
        Path file = root.resolve("etc/caddy/Caddyfile");
        String installed = Files.readString(file);
        assertThat(installed).startsWith("{\n").contains("\nlocalhost:" + port + " {");
        Files.writeString(file, CADDY_UNDER_TEST + installed.substring("{\n".length()));
        return new Daemon(
                Manual.shell(
                        root, "exec caddy run --config " + file, "XDG_DATA_HOME=" + root, "XDG_CONFIG_HOME=" + root),
                port);
    }

    private BrowserContext visitor() {
        return newPlayer(new NewContextOptions().setIgnoreHTTPSErrors(true).setLocale("en-GB"));
    }
}
