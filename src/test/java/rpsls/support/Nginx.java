package rpsls.support;

import static java.util.stream.Collectors.joining;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** nginx with the configuration in {@code docs/nginx.conf}. Only its ports and its certificate's folder are changed. */
public final class Nginx implements AutoCloseable {

    private final int port = Scratch.freePort();
    private final Process process;

    public Nginx(int firstNode, int secondNode) throws IOException {
        String advice = "The two-node test needs nginx and OpenSSL: install them (apt install nginx openssl).";
        Path nginx = Programs.require(advice, Stream.of("nginx", "/usr/sbin/nginx"));
        Path openssl = Programs.require(advice, Stream.of("openssl"));
        Path folder = Scratch.folder("nginx");
        Programs.run(List.of(
                openssl.toString(),
                "req",
                "-x509",
                "-newkey",
                "rsa:2048",
                "-nodes",
                "-subj",
                "/CN=localhost",
                "-keyout",
                folder + "/key.pem",
                "-out",
                folder + "/cert.pem"));
        String documented = Files.readString(Path.of("docs", "nginx.conf"))
                .replace(":8081;", ":" + firstNode + ";")
                .replace(":8082;", ":" + secondNode + ";")
                .replace("listen 443", "listen 127.0.0.1:" + port)
                .replace("/etc/ssl/rpsls", folder.toString());
        String scratchPaths = Stream.of("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
                .map(kind -> kind + "_temp_path temp;")
                .collect(joining(" "));
        Files.writeString(folder.resolve("nginx.conf"), """
                daemon off; master_process off; pid pid; error_log log; events {}
                http { access_log off; %s
                %s}""".formatted(scratchPaths, documented));
        process = new ProcessBuilder(nginx.toString(), "-p", folder.toString(), "-c", "nginx.conf")
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("output").toFile())
                .start();
        await().until(() -> Scratch.isListening(port));
    }

    public String url() {
        return "https://localhost:" + port + "/rpsls/";
    }

    @Override
    public void close() {
        process.destroy();
        process.onExit().join();
    }
}
