package rpsls.player;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.mock.web.MockCookie;
import org.springframework.mock.web.MockFilterChain;
import org.springframework.mock.web.MockHttpServletRequest;
import org.springframework.mock.web.MockHttpServletResponse;
import org.springframework.mock.web.MockHttpSession;
import rpsls.rules.Sha256;
import rpsls.support.StorageTest;

class PlayerCookieTest extends StorageTest {
    @Autowired
    PlayerCookie filter;

    @Test
    void aNewcomerGetsALongLivedCookieThatScriptsCannotRead() throws Exception {
        MockCookie cookie = send(page());

        assertThat(cookie.getValue()).matches("[0-9a-f]{64}");
        assertThat(cookie.isHttpOnly()).isTrue();
        assertThat(cookie.getSameSite()).isEqualTo("Lax");
        assertThat(cookie.getSecure()).isFalse();
        assertThat(cookie.getMaxAge()).isGreaterThan(365 * 24 * 3600);
    }

    @Test
    void theCookieIsSecureOnHttpsAndKeptToTheSubPath() throws Exception {
        MockHttpServletRequest request = new MockHttpServletRequest("GET", "/games/");
        request.setContextPath("/games");
        request.setSecure(true);

        MockCookie cookie = send(request);

        assertThat(cookie.getSecure()).isTrue();
        assertThat(cookie.getPath()).isEqualTo("/games");
    }

    @Test
    void aReturningPlayerIsKnownByTheHashAndTheCookieIsRenewed() throws Exception {
        MockCookie first = send(page());
        MockHttpServletRequest again = page(first);

        assertThat(send(again).getValue()).isEqualTo(first.getValue());
        assertThat(again.getAttribute(PlayerCookie.ATTRIBUTE)).isEqualTo(new PlayerId(Sha256.hex(first.getValue())));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "short", "'; drop table players; --", "李"})
    void aGarbledCookieMakesANewPlayer(String garbled) throws Exception {
        assertThat(send(page(new MockCookie(PlayerCookie.NAME, garbled))).getValue())
                .matches("[0-9a-f]{64}");
    }

    @Test
    void aSessionEndsWhenItsBrowserBecomesAnotherPlayer() throws Exception {
        MockHttpSession session = new MockHttpSession();
        session.setAttribute(PlayerCookie.ATTRIBUTE, new PlayerId("someone else"));
        MockHttpServletRequest request = page();
        request.setSession(session);

        send(request);

        assertThat(session.isInvalid()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"POST", "PUT", "OPTIONS", "HEAD"})
    void onlyAGetIsAnsweredWithAnIdentity(String method) throws Exception {
        assertThat(send(new MockHttpServletRequest(method, "/"))).isNull();
    }

    @Test
    void aLinkFromAnotherSiteThatArrivesWithoutTheCookieLeavesItUntouched() throws Exception {
        MockHttpServletRequest link = page();
        link.addHeader("Sec-Fetch-Site", "cross-site");

        assertThat(send(link)).isNull();
    }

    @Test
    void aBrowserThatStartsASessionWithoutTheCookieIsSentBackWithOneButOnlyOnce() throws Exception {
        MockHttpServletResponse first = startSession("v-r=init&location=daily");
        assertThat(first.getRedirectedUrl()).isEqualTo("?v-r=init&location=daily&repeated");
        assertThat(first.getCookie(PlayerCookie.NAME)).isNotNull();

        assertThat(startSession(first.getRedirectedUrl().substring(1)).getStatus())
                .isEqualTo(200);
    }

    private MockHttpServletResponse startSession(String query) throws Exception {
        MockHttpServletRequest request = page();
        request.addHeader("Sec-Fetch-Site", "same-origin");
        request.setQueryString(query);
        Stream.of(query.split("&"))
                .map(pair -> (pair + "=").split("=", -1))
                .forEach(pair -> request.addParameter(pair[0], pair[1]));
        MockHttpServletResponse response = new MockHttpServletResponse();
        filter.doFilter(request, response, new MockFilterChain());
        return response;
    }

    @Test
    void aLongPollEndsSuchASessionTooButNeverSetsTheCookie() throws Exception {
        MockHttpSession session = new MockHttpSession();
        session.setAttribute(PlayerCookie.ATTRIBUTE, new PlayerId("someone else"));
        MockHttpServletRequest poll = page(send(page()));
        poll.setRequestURI("/VAADIN/push");
        poll.setSession(session);

        assertThat(send(poll)).isNull();
        assertThat(session.isInvalid()).isTrue();
    }

    @Test
    void filesNeverSetTheCookie() throws Exception {
        assertThat(send(new MockHttpServletRequest("GET", "/icons/icon.svg"))).isNull();
    }

    private static MockHttpServletRequest page(MockCookie... cookies) {
        MockHttpServletRequest request = new MockHttpServletRequest("GET", "/");
        request.setCookies(cookies);
        return request;
    }

    private MockCookie send(MockHttpServletRequest request) throws Exception {
        MockHttpServletResponse response = new MockHttpServletResponse();
        filter.doFilter(request, response, new MockFilterChain());
        return (MockCookie) response.getCookie(PlayerCookie.NAME);
    }
}
