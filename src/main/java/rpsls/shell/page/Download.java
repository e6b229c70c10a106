package rpsls.shell.page;

import jakarta.servlet.AsyncContext;
import jakarta.servlet.ServletOutputStream;
import jakarta.servlet.WriteListener;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;

/** Writes a reply's body as fast as the browser takes it, and holds no thread while it waits. */
final class Download implements WriteListener {
    /** Tomcat copies whatever part of a write the socket has no room for. */
    private static final int BYTES_A_WRITE = 16 * 1024;

    private final AsyncContext exchange;
    private final ServletOutputStream out;
    private final byte[] body;
    private int sent;

    private Download(AsyncContext exchange, ServletOutputStream out, byte[] body) {
        this.exchange = exchange;
        this.out = out;
        this.body = body;
    }

    static void start(HttpServletRequest request, byte[] body) throws IOException {
        AsyncContext exchange = request.startAsync();
        exchange.setTimeout(
                0); // A slow link may take its time. The connection's own timeout ends one that has stopped.
        ServletOutputStream out = exchange.getResponse().getOutputStream();
        out.setWriteListener(new Download(exchange, out, body));
    }

    @Override
    public void onWritePossible() throws IOException {
        while (out.isReady()) {
            if (sent == body.length) {
                exchange.complete();
                return;
            }
            int count = Math.min(BYTES_A_WRITE, body.length - sent);
            out.write(body, sent, count);
            sent += count;
        }
    }

    @Override
    public void onError(Throwable browserHasGone) {
        exchange.complete();
    }
}
