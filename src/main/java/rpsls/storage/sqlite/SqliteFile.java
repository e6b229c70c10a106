package rpsls.storage.sqlite;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.List;
import rpsls.storage.DataFileLost;

/**
 * Notices when the file that SQLite has open is no longer the one at its path. SQLite would go on committing, to a file
 * that nobody will ever open again.
 */
final class SqliteFile {
    /** Where the header says whether the file has a write-ahead log. A backup made by {@code vacuum into} has none. */
    private static final int JOURNAL_OFFSET = 18;

    private static final int WITH_LOG = 2;

    /** Where it holds {@code user_version}, which {@link SqliteFileWatch} raises. An older copy has a lower one. */
    private static final int GENERATION_OFFSET = 60;

    private final Path path;
    private final List<Object> inodes;

    /** Stays open, because closing any handle on a file drops all the locks that the process has on it. */
    private final RandomAccessFile header;

    private int generation;
    private volatile boolean lost;

    /** @param path a database that a connection has open, and so has a log beside it */
    SqliteFile(Path path) throws IOException {
        this.path = path;
        inodes = inodes();
        header = new RandomAccessFile(path.toFile(), "r");
    }

    /** Looks at the disk, and says whether the file is still this one. */
    boolean look() {
        try {
            header.seek(JOURNAL_OFFSET);
            boolean withLog = header.read() == WITH_LOG;
            header.seek(GENERATION_OFFSET);
            int found = header.readInt();
            lost = !withLog || found < generation || !inodes().equals(inodes);
            generation = Math.max(generation, found);
        } catch (IOException gone) {
            lost = true;
        }
        return !lost;
    }

    /** Fails if the last look found the file gone. */
    void require() throws DataFileLost {
        if (lost) {
            throw new DataFileLost(path);
        }
    }

    private List<Object> inodes() throws IOException {
        return Arrays.asList(
                Files.readAttributes(path, BasicFileAttributes.class).fileKey(),
                Files.readAttributes(Path.of(path + "-wal"), BasicFileAttributes.class)
                        .fileKey());
    }

    void close() {
        try {
            header.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
