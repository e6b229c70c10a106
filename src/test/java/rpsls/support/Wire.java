package rpsls.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.Socket;
import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.net.SocketFactory;

/** One HTTP connection to loopback, with as little work as can be, so that a benchmark measures the server. */
public final class Wire implements AutoCloseable {

    public record Reply(int status, String headers, String body) {}

    private static final Pattern LENGTH = Pattern.compile("(?i)content-length: (\\d+)");

    /** Well within the 75 seconds after which the server closes an idle connection. */
    private static final Duration KEPT_IDLE = Duration.ofSeconds(30);

    private final int port;
    private final String from;
    private final String root;
    private final SocketFactory sockets;
    private String host = "localhost";
    private Socket socket;
    private InputStream in;
    private long usedAt;

    public Wire(int port) {
        this(port, "127.0.0.1");
    }

    /** From another of this machine's loopback addresses, which the server takes for another network. */
    public Wire(int port, String from) {
        this(port, from, "", SocketFactory.getDefault());
    }

    /** To a game that is served below a path, or over TLS. */
    public Wire(int port, String from, String root, SocketFactory sockets) {
        this.port = port;
        this.from = from;
        this.root = root;
        this.sockets = sockets;
    }

    /** Sets the Host header of the requests to come. */
    public void naming(String host) {
        this.host = host;
    }

    public Reply get(String path, String headers) {
        return send("GET " + path, headers, "");
    }

    public Reply post(String path, String headers, String json) {
        return send(
                "POST " + path,
                headers + "Content-Type: application/json; charset=UTF-8\r\nContent-Length: "
                        + json.getBytes(UTF_8).length + "\r\n",
                json);
    }

    /** Sends a request as it is given. Each header ends in CRLF. */
    public Reply send(String methodAndPath, String headers, String body) {
        if (System.nanoTime() - usedAt > KEPT_IDLE.toNanos()) {
            close();
        }
        try {
            write(methodAndPath, headers, body);
            Reply reply = read(methodAndPath.startsWith("HEAD "));
            if (reply.headers().contains("Connection: close")) {
                close();
            }
            return reply;
        } catch (IOException e) {
            close();
            throw new UncheckedIOException(e);
        }
    }

    /** Asks for something, and does not read the answer. */
    public Wire abandon(String path, String headers) {
        try {
            write("GET " + path, headers, "");
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Reads what was abandoned after all. */
    public Reply answer() {
        try {
            return read(false);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void write(String methodAndPath, String headers, String body) throws IOException {
        if (socket == null) {
            socket = sockets.createSocket(InetAddress.getLoopbackAddress(), port, InetAddress.getByName(from), 0);
            socket.setTcpNoDelay(true);
            socket.setSoTimeout(60_000);
            in = new BufferedInputStream(socket.getInputStream());
        }
        usedAt = System.nanoTime();
        int path = methodAndPath.indexOf(' ') + 1;
        String start = methodAndPath.substring(0, path) + root + methodAndPath.substring(path);
        socket.getOutputStream()
                .write((start + " HTTP/1.1\r\nHost: " + host + "\r\n" + headers + "\r\n" + body).getBytes(UTF_8));
    }

    private Reply read(boolean headOnly) throws IOException {
        int status = Integer.parseInt(line().substring(9, 12));
        StringBuilder headers = new StringBuilder();
        for (String header = line(); !header.isEmpty(); header = line()) {
            headers.append(header).append('\n');
        }
        if (headOnly) {
            return new Reply(status, headers.toString(), "");
        }
        Matcher length = LENGTH.matcher(headers);
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        if (length.find()) {
            body.write(exactly(Integer.parseInt(length.group(1))));
        } else if (headers.indexOf("chunked") >= 0) {
            int size;
            do {
                size = Integer.parseInt(line(), 16);
                body.write(exactly(size + 2), 0, size);
            } while (size > 0);
        }
        return new Reply(status, headers.toString(), body.toString(UTF_8));
    }

    private byte[] exactly(int count) throws IOException {
        byte[] bytes = new byte[count];
        new DataInputStream(in).readFully(bytes);
        return bytes;
    }

    private String line() throws IOException {
        StringBuilder line = new StringBuilder();
        for (int next = in.read(); next != '\n'; next = in.read()) {
            if (next < 0) {
                throw new EOFException();
            }
            line.append((char) next);
        }
        return line.toString().strip();
    }

    @Override
    public void close() {
        try {
            if (socket != null) {
                socket.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            socket = null;
        }
    }
}
