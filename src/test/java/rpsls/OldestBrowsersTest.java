package rpsls;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the styles and scripts to the browsers in {@code docs/browsers.md}, by features that those are known to lack. */
class OldestBrowsersTest {
    private static final Pattern TOO_NEW_IN_CSS = Pattern.compile(
            "light-dark\\(|color-mix\\(|oklch\\(|\\(from |@container|@property|@starting-style|@scope|subgrid|&|\\((width|height) *[<>]|\\dr?lh\\b|content: var\\([\\w-]+\\) /");
    private static final Pattern TOO_NEW_IN_SCRIPTS = Pattern.compile(
            "light-dark\\(|/\\(\\?<[=!]|\\.aria[A-Z]\\w+ =|\\.(checkVisibility|toSorted|toReversed|showPopover)\\(|Object\\.groupBy|withResolvers|requestIdleCallback");

    @Test
    void theStylesNeedNothingNewer() throws IOException {
        assertThat(uses("frontend/themes", ".css", TOO_NEW_IN_CSS)).isEmpty();
    }

    @Test
    void theScriptsNeedNothingNewer() throws IOException {
        assertThat(uses("src/main/java", ".java", TOO_NEW_IN_SCRIPTS)).isEmpty();
        assertThat(uses("src/main/resources", ".js", TOO_NEW_IN_SCRIPTS)).isEmpty();
    }

    /** They are served as one, so a brace left open would swallow all the files after it. */
    @Test
    void eachStylesheetClosesWhatItOpens() throws IOException {
        assertThat(uses("frontend/themes", ".css", Pattern.compile("\\{")))
                .hasSameSizeAs(uses("frontend/themes", ".css", Pattern.compile("}")));
    }

    private static List<String> uses(String folder, String ending, Pattern feature) throws IOException {
        List<String> found = new ArrayList<>();
        try (Stream<Path> all = Files.walk(Path.of(folder))) {
            List<Path> files =
                    all.filter(file -> file.toString().endsWith(ending)).toList();
            assertThat(files).isNotEmpty();
            for (Path file : files) {
                feature.matcher(Files.readString(file)).results().forEach(use -> found.add(file + ": " + use.group()));
            }
        }
        return found;
    }
}
