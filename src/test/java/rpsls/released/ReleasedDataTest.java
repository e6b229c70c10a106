package rpsls.released;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import jakarta.servlet.http.Cookie;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.TestMethodOrder;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.util.TestPropertyValues;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.test.web.servlet.request.MockMvcRequestBuilders;
import org.springframework.test.web.servlet.setup.MockMvcBuilders;
import org.springframework.web.context.WebApplicationContext;
import rpsls.player.PlayerCookie;
import rpsls.player.PlayerId;
import rpsls.rules.Sha256;
import rpsls.support.ReleasedData;
import rpsls.support.ViewTest;

/**
 * The base of tests that what a release stored opens whole: it migrates, exports the same bytes and plays on. The tests
 * of a class share one database, so its exports are compared first.
 */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
abstract class ReleasedDataTest extends ViewTest {

    /** The one thing that an export has gained since. */
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private final ReleasedData data;

    @Autowired
    private WebApplicationContext web;

    ReleasedDataTest(int schema) {
        data = dataOf(schema);
    }

    private static ReleasedData dataOf(int schema) {
        return new ReleasedData(schema, ON_POSTGRES ? "postgresql" : "sqlite");
    }

    static void startOn(int schema, ConfigurableApplicationContext context) {
        ReleasedData data = dataOf(schema);
        TestPropertyValues.of(
                        ON_POSTGRES
                                ? "spring.datasource.url=" + postgres.restore("v" + schema, data.file("rpsls.sql"))
                                : "rpsls.data-dir=" + data.copyToFolder())
                .applyTo(context.getEnvironment(), TestPropertyValues.Type.MAP, "released");
    }

    @BeforeEach
    void goBackToThatDay() {
        clock.advance(Duration.between(clock.instant(), Instant.parse(shown("time"))));
    }

    String shown(String key) {
        return data.shown(key);
    }

    void visit(String cookie, String address) {
        openSessionOf(new PlayerId(Sha256.hex(cookie)));
        open(address);
    }

    static String score() {
        return text("your-score") + ":" + text("opponent-score");
    }

    static String hashOfOpenedSeal() {
        return Sha256.hex(find("seal").getElement().getAttribute("data-opened"));
    }

    /** Through the filter that knows a browser by its cookie. */
    void assertExports(String cookie, String file) throws Exception {
        byte[] export = MockMvcBuilders.webAppContextSetup(web)
                .addFilters(web.getBean(PlayerCookie.class))
                .build()
                .perform(MockMvcRequestBuilders.get("/stats/export").cookie(new Cookie("rpsls_player", cookie)))
                .andReturn()
                .getResponse()
                .getContentAsByteArray();

        assertThat(new String(export, UTF_8))
                .isEqualTo(BYTE_ORDER_MARK + data.file(file).getContentAsString(UTF_8));
    }
}
