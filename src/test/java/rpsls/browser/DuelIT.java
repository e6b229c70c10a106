package rpsls.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.zxing.BinaryBitmap;
import com.google.zxing.RGBLuminanceSource;
import com.google.zxing.common.HybridBinarizer;
import com.google.zxing.qrcode.QRCodeReader;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.util.List;
import javax.imageio.ImageIO;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import rpsls.support.Chromium;

class DuelIT extends BrowserTest {

    /** As long as a name can be. */
    private static final String MARKUP_NAME = "<b>Zoë</b> & \"李\" Wohlmut";

    @Test
    void aDuelFromInviteToRematchMeetsTheStandardOnEveryScreen() throws Exception {
        Standard.check(visit("duel"));
        Tab host = DuelTabs.invite(newPlayer(), server().url(), MARKUP_NAME);
        assertThat(decode(host.page().locator("#qr").screenshot())).isEqualTo(host.text("#invite-link"));
        Standard.check(host);
        Tab onlooker = Tab.open(newPlayer(), host.text("#invite-link") + ".");
        assertThat(onlooker.text(".message h2")).isEqualTo(MARKUP_NAME + " challenges you");
        Standard.check(onlooker);

        DuelTabs duel = DuelTabs.join(host, newPlayer(), "مريم بنت عبد الرحمن");
        Tab guest = duel.guest();
        host.lockIn("spock");
        guest.waitForText(MARKUP_NAME + " has chosen");
        guest.page().waitForFunction("document.title.startsWith('Your move')");
        host.page().waitForFunction("!document.title.includes('Your move')");
        Standard.check(host);
        Standard.check(guest);

        guest.play("rock");
        host.waitForRounds(1);
        assertThat(host.page().locator("#your-score").boundingBox().x)
                .isLessThan(host.page().locator("#opponent-score").boundingBox().x);
        duel.play("paper", "rock");
        duel.play("lizard", "paper");
        assertThat(host.score()).isEqualTo("3:0");
        assertThat(guest.score()).isEqualTo("0:3");
        onlooker.waitForRounds(3);
        Standard.checkFit(onlooker);

        guest.click("#rematch");
        host.waitForText("wants a rematch");
        Standard.check(host);
        Standard.checkFit(guest);
        host.doubleTap("#rematch");
        guest.waitForRounds(0);
        host.settle();
        assertThat(host.hook("state")).isEqualTo("choosing");
        guest.page().waitForURL(server().url() + "duel/" + host.hook("match"));
        assertThat(guest.text("#tally")).isEqualTo("Matches won: 0–1");
    }

    @Test
    void aChatAppGetsATitleAndADescriptionAndTakesNoSeat() {
        Tab host = DuelTabs.invite(newPlayer(), server().url(), MARKUP_NAME);
        String link = host.text("#invite-link");

        Document html = Jsoup.parse(newPlayer().request().get(link).text());
        Tab.open(newPlayer(), link + "/?utm_source=chat").waitFor("#join");

        assertThat(html.selectFirst("meta[property=og:title]").attr("content"))
                .isEqualTo(MARKUP_NAME + " challenges you");
        assertThat(html.selectFirst("meta[property=og:description]").attr("content"))
                .contains("First to 3");
        host.reload();
        assertThat(host.hook("state")).isEqualTo("inviting");

        host.click("#cancel-invite");
        host.click("#confirm");
        host.waitForText("was cancelled");
        assertThat(Jsoup.parse(newPlayer().request().get(link).text()).title()).isEqualTo("This invite was cancelled");
    }

    @Test
    void shareSharesWhereItCanAndOtherwiseCopiesOnPlainHttpToo() {
        Tab phone = DuelTabs.invite(newPlayer(), server().url(), "");
        phone.page().evaluate("() => { navigator.share = async ({text}) => window.shared = text; }");
        phone.click("#send-text");
        assertThat(phone.page().evaluate("window.shared")).isEqualTo(phone.text("#invite-link"));

        for (String host : List.of("localhost", Chromium.INSECURE_HOST)) {
            Tab desktop = DuelTabs.invite(newPlayer(), server().url().replace("localhost", host), "");
            String link = desktop.text("#invite-link");
            desktop.click("#send-text");
            desktop.waitForText("Copied!");
            desktop.click(".toolbar a[href=duel]");
            desktop.page().press("#name input", "ControlOrMeta+v");
            assertThat(desktop.page().inputValue("#name input")).contains(host).isEqualTo(link);
        }
    }

    private static String decode(byte[] png) throws Exception {
        BufferedImage image = ImageIO.read(new ByteArrayInputStream(png));
        int width = image.getWidth();
        int[] pixels = image.getRGB(0, 0, width, image.getHeight(), null, 0, width);
        return new QRCodeReader()
                .decode(new BinaryBitmap(new HybridBinarizer(new RGBLuminanceSource(width, image.getHeight(), pixels))))
                .getText();
    }
}
