package rpsls.shell;

import static org.assertj.core.api.Assertions.assertThat;

import com.vaadin.flow.spring.SpringServlet;
import jakarta.servlet.ServletException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import org.atmosphere.cache.UUIDBroadcasterCache;
import org.atmosphere.container.Servlet30CometSupport;
import org.atmosphere.cpr.ApplicationConfig;
import org.atmosphere.cpr.AtmosphereFramework;
import org.atmosphere.cpr.AtmosphereResource;
import org.atmosphere.cpr.AtmosphereResourceImpl;
import org.atmosphere.cpr.Broadcaster;
import org.atmosphere.util.VoidAnnotationProcessor;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.web.servlet.ServletRegistrationBean;
import org.springframework.mock.web.MockServletConfig;
import rpsls.support.StorageTest;

class PushOrderTest extends StorageTest {
    @Autowired
    ServletRegistrationBean<SpringServlet> flow;

    @Test
    void aLongPollThatArrivesBeforeAtmospheresThreadsHaveRunFindsThePush() throws ServletException {
        MockServletConfig settings = new MockServletConfig();
        flow.getInitParameters().forEach(settings::addInitParameter);
        settings.addInitParameter(ApplicationConfig.BROADCASTER_CACHE, UUIDBroadcasterCache.class.getName());
        settings.addInitParameter(ApplicationConfig.ANNOTATION_PROCESSOR, VoidAnnotationProcessor.class.getName());
        settings.addInitParameter(ApplicationConfig.PROPERTY_COMET_SUPPORT, Servlet30CometSupport.class.getName());
        AtmosphereFramework atmosphere = new AtmosphereFramework(false, false) {
            @Override
            protected void
                    analytics() {} // It would ask the internet for a newer version, as Flow does not let it either.
        };
        atmosphere.init(settings);
        Semaphore held = new Semaphore(0);
        ExecutorService busy = Executors.newSingleThreadExecutor();
        busy.execute(held::acquireUninterruptibly);
        try {
            Broadcaster broadcaster = atmosphere.getBroadcasterFactory().get("page");
            broadcaster.getBroadcasterConfig().setExecutorService(busy);
            AtmosphereResource lastPoll = new AtmosphereResourceImpl() {
                @Override
                public String uuid() {
                    return "tab";
                }
            };

            assertThat(broadcaster.broadcast("reveal", lastPoll)).isNotNull();

            assertThat(broadcaster.getBroadcasterConfig().getBroadcasterCache().retrieveFromCache("page", "tab"))
                    .containsExactly("reveal");
        } finally {
            held.release();
            busy.shutdown();
            atmosphere.destroy();
        }
    }
}
