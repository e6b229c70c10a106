package rpsls.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.web.util.UriComponentsBuilder;
import rpsls.ui.PublicAddress.Reach;

class PublicAddressTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            https://play.example/games | 192.168.1.7                   | https://play.example/games/ | ANYONE
            https://play.example:443   | 192.168.1.7                   | https://play.example/       | ANYONE
            http://play.example:80/sub | 192.168.1.7                   | http://play.example/sub/    | ANYONE
            http://192.168.1.7:8080    | 10.0.0.3                      | http://192.168.1.7:8080/    | LOCAL_NETWORK
            http://localhost:8080/sub  | 127.0.0.1 172.17.0.1 192.168.1.7 | http://192.168.1.7:8080/sub/ | LOCAL_NETWORK
            http://[::1]:8080          | fe80::1 172.17.0.1 10.0.0.3   | http://10.0.0.3:8080/       | LOCAL_NETWORK
            http://localhost:8080      | 127.0.0.1                     | http://localhost:8080/      | THIS_COMPUTER
            http://127.0.0.1:8080      | 169.254.3.4 203.0.113.9       | http://127.0.0.1:8080/      | THIS_COMPUTER
            """)
    void aLocalhostLinkMakesWayForOneOnTheLocalNetwork(String inUse, String listening, String root, Reach reach)
            throws Exception {
        List<InetAddress> addresses = new ArrayList<>();
        for (String literal : listening.split(" ", -1)) {
            addresses.add(InetAddress.getByName(literal));
        }

        assertThat(PublicAddress.choose(
                        UriComponentsBuilder.fromUriString(inUse).build(), 8080, () -> addresses))
                .isEqualTo(new PublicAddress(root, reach));
    }
}
