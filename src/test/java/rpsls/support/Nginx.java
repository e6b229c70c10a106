package rpsls.support;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.net.SocketFactory;
import org.springframework.boot.ssl.SslBundle;
import org.springframework.boot.ssl.pem.PemSslStoreBundle;
import org.springframework.boot.ssl.pem.PemSslStoreDetails;

/** nginx with the configuration in {@code docs/nginx.conf}. Only its ports and its certificate's folder are changed. */
public final class Nginx implements AutoCloseable {

    private final int port = Scratch.freePort();
    private final String path;
    private final Daemon daemon;
    private final SocketFactory tls;

    /** The file as it stands: one node, with no sub-path. */
    public Nginx(int node) throws IOException {
        this(node, "", "");
    }

    /** Two nodes under {@code /rpsls}. */
    public Nginx(int firstNode, int secondNode) throws IOException {
        this(firstNode, "server 127.0.0.1:" + secondNode + ";", "/rpsls");
    }

    private Nginx(int firstNode, String secondServer, String path) throws IOException {
        this.path = path;
        String advice = "This test needs nginx and OpenSSL: install them (apt install nginx openssl).";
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
        tls = trusting(folder.resolve("cert.pem"));
        String documented = Files.readString(Path.of("docs", "nginx.conf"))
                .replace(":8080;", ":" + firstNode + ";")
                .replace("# server 127.0.0.1:8081;", secondServer)
                .replace("listen 443", "listen 127.0.0.1:" + port)
                .replace("/etc/ssl/rpsls", folder.toString());
        String scratchPaths = Stream.of("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
                .map(kind -> kind + "_temp_path temp;")
                .collect(joining(" "));
        Files.writeString(folder.resolve("nginx.conf"), """
                daemon off; master_process off; pid pid; error_log log;
                worker_rlimit_nofile 16384; events { worker_connections 8192; }
                http { access_log off; %s
                %s}""".formatted(scratchPaths, documented));
        daemon = new Daemon(List.of(nginx.toString(), "-p", folder.toString(), "-c", "nginx.conf"), port);
    }

    private static SocketFactory trusting(Path certificate) throws IOException {
        PemSslStoreDetails trusted = PemSslStoreDetails.forCertificate(Files.readString(certificate));
        return SslBundle.of(new PemSslStoreBundle(null, trusted))
                .createSslContext()
                .getSocketFactory();
    }

    /** A connection through the proxy, from one of this machine's loopback addresses. */
    public Wire wire(String from) {
        return new Wire(port, from, path, tls);
    }

    public String url() {
        return "https://localhost:" + port + path + "/";
    }

    @Override
    public void close() {
        daemon.close();
    }
}
