package rpsls.server;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.mock.web.MockFilterChain;
import org.springframework.mock.web.MockHttpServletRequest;
import org.springframework.mock.web.MockHttpServletResponse;

class MangledLinksTest {
    @ParameterizedTest
    @CsvSource(delimiter = ' ', textBlock = """
            /DUEL/ABC123 /duel/abc123
            /Duel/abc123/ /duel/abc123
            /duel/abc123%0A /duel/abc123
            /duel/abc%E2%80%8B123%0D%0A /duel/abc123
            /duel/abc123). /duel/abc123
            /duel/abc123.See /duel/abc123
            /duel/abc123%E2%80%9D /duel/abc123
            /duel/abc123&utm_source=chat /duel/abc123
            //duel//abc123;jsessionid=1 /duel/abc123
            /daily! /daily
            /). /
            //example.org/ /example
            /duel/abc123?note=100% /duel/abc123?note=100%25
            /?a=%zz&amp;weapons=3 /?a=%25zz&weapons=3
            """)
    void aLinkIsSentOnToThePageThatWasMeant(String sent, String meant) throws Exception {
        assertThat(get(sent).getHeader("Location")).isEqualTo("/game" + meant);
        assertThat(get(meant).getStatus()).isEqualTo(200);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/",
                "/room/ACDEFH",
                "/room/ACD%20EFH",
                "/duel/abc?ref=a|b",
                "/icons/icon-192.png",
                "/VAADIN/push?v-r=push"
            })
    void aSoundAddressIsLeftAlone(String address) throws Exception {
        assertThat(get(address).getStatus()).isEqualTo(200);
    }

    private static MockHttpServletResponse get(String address) throws Exception {
        String[] parts = address.split("\\?", 2);
        MockHttpServletRequest request = new MockHttpServletRequest("GET", "/game" + parts[0]);
        request.setContextPath("/game");
        request.setQueryString(parts.length > 1 ? parts[1] : null);
        MockHttpServletResponse response = new MockHttpServletResponse();
        new MangledLinks().doFilter(request, response, new MockFilterChain());
        return response;
    }
}
