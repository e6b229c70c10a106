package rpsls.shell;

import com.vaadin.flow.router.NavigationState;
import java.util.Locale;
import java.util.Optional;

/** What a chat app should show for a link. */
public record LinkPreview(String title, String description) {

    /** A feature's bean that knows the previews of its own pages. Making one must change nothing. */
    public interface Source {
        Optional<LinkPreview> preview(NavigationState page, Locale language);
    }
}
