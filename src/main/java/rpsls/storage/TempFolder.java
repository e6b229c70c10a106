package rpsls.storage;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** What the system's temp folder is good for. A container's may be read-only, and a hardened server's runs nothing. */
public final class TempFolder {
    private TempFolder() {}

    public static boolean isWritable() {
        return Files.isWritable(Path.of(System.getProperty("java.io.tmpdir")));
    }

    public static boolean runsPrograms() throws IOException {
        if (!isWritable()) {
            return false;
        }
        File probe = File.createTempFile("rpsls", null);
        boolean runs = probe.setExecutable(true) && probe.canExecute();
        Files.delete(probe.toPath());
        return runs;
    }
}
