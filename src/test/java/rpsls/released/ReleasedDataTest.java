package rpsls.released;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import jakarta.servlet.http.Cookie;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.atomic.AtomicInteger;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.TextNode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.TestMethodOrder;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.beans.factory.config.BeanPostProcessor;
import org.springframework.boot.test.util.TestPropertyValues;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.test.web.servlet.request.MockMvcRequestBuilders;
import org.springframework.test.web.servlet.setup.MockMvcBuilders;
import org.springframework.web.context.WebApplicationContext;
import rpsls.player.PlayerCookie;
import rpsls.player.PlayerId;
import rpsls.rules.Sha256;
import rpsls.support.ReleasedData;
import rpsls.support.TestClock;
import rpsls.support.ViewTest;

/**
 * The base of tests that what a release stored opens whole: it migrates, exports the same bytes and plays on. The tests
 * of a class share one database, so its exports are compared first.
 */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
abstract class ReleasedDataTest extends ViewTest {

    /** The one thing that the exports of the earliest releases lack. */
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private static final AtomicInteger COPIES = new AtomicInteger();

    private final ReleasedData data;

    @Autowired
    private WebApplicationContext web;

    ReleasedDataTest(int schema) {
        data = dataOf(schema);
    }

    private static ReleasedData dataOf(int schema) {
        return new ReleasedData(schema, ON_POSTGRES ? "postgresql" : "sqlite");
    }

    /** Starts the game on a copy of a release's data, at the moment when that release was stopped. */
    static void startOn(int schema, ConfigurableApplicationContext context) {
        ReleasedData data = dataOf(schema);
        String copy = "v" + schema + "_" + COPIES.incrementAndGet();
        TestPropertyValues.of(
                        ON_POSTGRES
                                ? "spring.datasource.url=" + postgres.restore(copy, data.file("rpsls.sql"))
                                : "rpsls.data-dir=" + data.copyToFolder())
                .applyTo(context.getEnvironment(), TestPropertyValues.Type.MAP, "released");
        context.getBeanFactory().addBeanPostProcessor(new BeanPostProcessor() {
            @Override
            public Object postProcessAfterInitialization(Object bean, String name) {
                if (bean instanceof TestClock clock) {
                    setBack(clock, data);
                }
                return bean;
            }
        });
    }

    private static void setBack(TestClock clock, ReleasedData data) {
        clock.advance(Duration.between(clock.instant(), Instant.parse(data.shown("time"))));
    }

    @BeforeEach
    void goBackToThatDay() {
        setBack(clock, data);
    }

    String shown(String key) {
        return data.shown(key);
    }

    /** The cookie of a player whom the release's notes know by name. */
    String cookieOf(String name) {
        return shown("cookie." + name);
    }

    static PlayerId playerWith(String cookie) {
        return new PlayerId(Sha256.hex(cookie));
    }

    /** The text without the unseen marks that keep a name's direction to itself. */
    static String plain(String text) {
        return text.replaceAll("[\u2066-\u2069]", "");
    }

    /** What is visible under the element with that id, as a document to pick from. */
    static Element html(String id) {
        return html(find(id).getElement());
    }

    private static Element html(com.vaadin.flow.dom.Element shown) {
        Element copy = new Element(shown.getTag());
        shown.getAttributeNames().forEach(name -> copy.attr(name, shown.getAttribute(name)));
        copy.append(shown.getProperty("innerHTML", "")).appendText(shown.getProperty("innerText", ""));
        shown.getChildren()
                .filter(child -> child.isTextNode() || child.isVisible())
                .forEach(child -> copy.appendChild(child.isTextNode() ? new TextNode(child.getText()) : html(child)));
        return copy;
    }

    void visit(String cookie, String address) {
        openSessionOf(playerWith(cookie));
        open(address);
    }

    static String score() {
        return text("your-score") + ":" + text("opponent-score");
    }

    static String hashOfOpenedSeal() {
        return Sha256.hex(find("seal").getElement().getAttribute("data-opened"));
    }

    void assertExports(String cookie, String file) throws Exception {
        assertDownloads(cookie, "/stats/export", file);
    }

    /** Downloads through the filter that knows a browser by its cookie. */
    String download(String cookie, String address) throws Exception {
        byte[] export = MockMvcBuilders.webAppContextSetup(web)
                .addFilters(web.getBean(PlayerCookie.class))
                .build()
                .perform(MockMvcRequestBuilders.get(address).cookie(new Cookie("rpsls_player", cookie)))
                .andReturn()
                .getResponse()
                .getContentAsByteArray();

        return new String(export, UTF_8);
    }

    void assertDownloads(String cookie, String address, String file) throws Exception {
        String released = data.file(file).getContentAsString(UTF_8);
        assertThat(download(cookie, address))
                .as(file)
                .isEqualTo(released.startsWith(BYTE_ORDER_MARK) ? released : BYTE_ORDER_MARK + released);
    }
}
