package rpsls.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;

/** Stands between a server and its database, on loopback, and can freeze or lose an answer. */
public final class Relay implements AutoCloseable {
    private final ServerSocket door = new ServerSocket(0, 0, InetAddress.getLoopbackAddress());
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final AtomicBoolean loseNextCommit = new AtomicBoolean();
    private volatile boolean frozen;

    public Relay(int port) throws IOException {
        inBackground(() -> {
            while (true) {
                Socket game = door.accept();
                Socket database = new Socket(InetAddress.getLoopbackAddress(), port);
                inBackground(() -> pass(game, database, false));
                inBackground(() -> pass(database, game, true));
            }
        });
    }

    public int port() {
        return door.getLocalPort();
    }

    public void freeze(boolean frozen) {
        this.frozen = frozen;
    }

    public void loseTheAnswerToTheNextCommit() {
        loseNextCommit.set(true);
    }

    private void pass(Socket from, Socket to, boolean answers) throws IOException, InterruptedException {
        try (from;
                to) {
            byte[] bytes = new byte[8192];
            for (int count; (count = from.getInputStream().read(bytes)) > 0; ) {
                while (frozen) {
                    Thread.sleep(20);
                }
                if (answers
                        && new String(bytes, 0, count, UTF_8).contains("COMMIT")
                        && loseNextCommit.getAndSet(false)) {
                    return;
                }
                to.getOutputStream().write(bytes, 0, count);
            }
        }
    }

    private interface Work {
        void run() throws IOException, InterruptedException;
    }

    private void inBackground(Work work) {
        threads.execute(() -> {
            try {
                work.run();
            } catch (IOException | InterruptedException closed) {
                // One side has hung up, and so the other has been.
            }
        });
    }

    @Override
    public void close() throws IOException {
        door.close();
        threads.shutdownNow();
    }
}
