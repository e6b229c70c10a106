package rpsls.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.context.support.GenericApplicationContext;
import org.springframework.mock.env.MockEnvironment;

/** Has the peers that no test on loopback can be. */
class BelievedProxiesTest {

    @ParameterizedTest
    @CsvSource({
        "DYNO, 10.1.45.23, true",
        "DYNO, 172.17.0.1, true",
        "DYNO, 203.0.113.9, false",
        "DYNO, 2001:db8:0:0:0:0:0:1, false",
        "K_SERVICE, 169.254.1.1, true",
        "RAILWAY_PROJECT_ID, 100.64.0.7, true",
        "HOME, 10.1.45.23, false"
    })
    void aPeerIsBelievedOnlyWhereItMustBeThePlatformsProxy(String variable, String peer, boolean believed) {
        GenericApplicationContext context = new GenericApplicationContext();
        context.setEnvironment(new MockEnvironment() {
            @Override
            public Map<String, Object> getSystemEnvironment() {
                return Map.of(variable, "set");
            }
        });

        new BelievedProxies().initialize(context);

        assertThat(peer.matches(context.getEnvironment().getRequiredProperty(BelievedProxies.PROXIES)))
                .isEqualTo(believed);
    }
}
