package rpsls.ui;

import java.util.List;
import java.util.Optional;

/** Says what a chat app should show for a link to one of a feature's pages. Making a preview must change nothing. */
public interface LinkPreview {

    record Preview(String title, String description) {}

    /** The preview of an address, given as its segments below the game's root. */
    Optional<Preview> of(List<String> path, Words words);
}
