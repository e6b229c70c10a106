package rpsls.shell.preview;

import java.util.Optional;
import org.jsoup.nodes.Document;
import rpsls.ui.Address;
import rpsls.ui.PublicAddress;

/** What a chat app should show for a link. */
public record LinkPreview(String title, String description, Picture picture) {
    /** A feature's bean that knows the previews of its own pages. Making one must change nothing. */
    public interface Source {
        Optional<LinkPreview> preview(Address address);
    }

    /** The path is the page's own, below the game's root, with its query. */
    public void addTo(Document page, PublicAddress address, String path) {
        page.title(title);
        page.head().appendElement("meta").attr("name", "description").attr("content", description);
        page.head().appendElement("meta").attr("name", "twitter:card").attr("content", "summary_large_image");
        add(page, "type", "website");
        add(page, "url", address.link(path));
        add(page, "title", title);
        add(page, "description", description);
        add(page, "image", address.link(Pictures.addressOf(picture)));
        add(page, "image:width", String.valueOf(Canvas.WIDTH));
        add(page, "image:height", String.valueOf(Canvas.HEIGHT));
    }

    private static void add(Document page, String property, String content) {
        page.head().appendElement("meta").attr("property", "og:" + property).attr("content", content);
    }
}
