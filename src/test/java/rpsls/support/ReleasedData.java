package rpsls.support;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.springframework.core.io.ClassPathResource;
import org.springframework.core.io.support.PropertiesLoaderUtils;

/**
 * A database that a released jar made, with what its pages showed and its exports.
 *
 * @param schema the last migration that the jar had
 */
public record ReleasedData(int schema, String database) {
    /**
     * Two players are in it. The host, Zoë 李, has played each opponent and has an open seal and an open invite. She has
     * beaten the guest, who is in a match with the Creature, and has a move locked in their rematch.
     */
    public static final ReleasedData SQLITE = new ReleasedData(1, "sqlite");

    public static final String HOST_COOKIE = "a".repeat(64);
    public static final String GUEST_COOKIE = "b".repeat(64);

    public ClassPathResource file(String name) {
        return new ClassPathResource("released/v" + schema + "/" + database + "/" + name);
    }

    public String shown(String key) {
        try {
            return PropertiesLoaderUtils.loadProperties(file("shown.properties"))
                    .getProperty(key);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A data folder of its own with {@link #SQLITE} in it. */
    public static Path dataFolder() {
        return SQLITE.copyToFolder();
    }

    public Path copyToFolder() {
        try {
            Path folder = Scratch.folder("released");
            Files.write(folder.resolve("rpsls.db"), file("rpsls.db").getContentAsByteArray());
            return folder;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
