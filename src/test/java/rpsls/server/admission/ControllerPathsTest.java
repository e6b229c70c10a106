package rpsls.server.admission;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.mock.web.MockHttpServletRequest;
import rpsls.support.StorageTest;

class ControllerPathsTest extends StorageTest {

    @Autowired
    ControllerPaths controllers;

    @ParameterizedTest
    @CsvSource({
        "/stats/export, true",
        "/stats/erase, true",
        "/room/BCDFGH/export, true",
        "/, false",
        "/stats, false",
        "/room/BCDFGH, false",
        "/nowhere/export, false"
    })
    void theyAreThoseThatTheFeaturesMap(String path, boolean included) {
        MockHttpServletRequest request = new MockHttpServletRequest("GET", "/rpsls" + path);
        request.setContextPath("/rpsls");

        assertThat(controllers.include(request)).isEqualTo(included);
    }
}
