package rpsls.shell;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.vaadin.flow.spring.SpringServlet;
import jakarta.servlet.ServletException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import org.atmosphere.cache.UUIDBroadcasterCache;
import org.atmosphere.cpr.ApplicationConfig;
import org.atmosphere.cpr.AtmosphereFramework;
import org.atmosphere.cpr.AtmosphereRequestImpl;
import org.atmosphere.cpr.AtmosphereResource;
import org.atmosphere.cpr.AtmosphereResourceImpl;
import org.atmosphere.cpr.AtmosphereResponseImpl;
import org.atmosphere.cpr.Broadcaster;
import org.atmosphere.cpr.HeaderConfig;
import org.atmosphere.handler.AbstractReflectorAtmosphereHandler;
import org.atmosphere.util.ExecutorsFactory;
import org.atmosphere.util.VoidAnnotationProcessor;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.web.servlet.ServletRegistrationBean;
import org.springframework.mock.web.MockHttpServletRequest;
import org.springframework.mock.web.MockHttpServletResponse;
import org.springframework.mock.web.MockServletConfig;
import rpsls.support.StorageTest;

class PushOrderTest extends StorageTest {
    private final AtmosphereFramework atmosphere = new AtmosphereFramework(false, false) {
        /** It would ask the internet for a newer version, which Flow does not let it either. */
        @Override
        protected void analytics() {}
    };

    @BeforeEach
    void setAtmosphereUpAsFlowDoes(@Autowired ServletRegistrationBean<SpringServlet> flow) throws ServletException {
        MockServletConfig settings = new MockServletConfig();
        flow.getInitParameters().forEach(settings::addInitParameter);
        settings.addInitParameter(ApplicationConfig.BROADCASTER_CACHE, UUIDBroadcasterCache.class.getName());
        settings.addInitParameter(ApplicationConfig.ANNOTATION_PROCESSOR, VoidAnnotationProcessor.class.getName());
        atmosphere.init(settings);
    }

    @AfterEach
    void stopAtmosphere() {
        atmosphere.destroy();
    }

    @Test
    void aLongPollThatArrivesBeforeAtmospheresThreadsHaveRunFindsThePush() {
        Semaphore held = new Semaphore(0);
        ExecutorService busy = Executors.newSingleThreadExecutor();
        busy.execute(held::acquireUninterruptibly);
        try {
            // A broadcaster takes its thread as soon as it is made.
            atmosphere.getAtmosphereConfig().properties().put(ExecutorsFactory.BROADCASTER_THREAD_POOL, busy);
            Broadcaster broadcaster = atmosphere.getBroadcasterFactory().get("page");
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
        }
    }

    @Test
    void aPushThatComesWhileALongPollIsBeingParkedEndsIt() throws Exception {
        atmosphere.addAtmosphereHandler("/*", new AbstractReflectorAtmosphereHandler() {
            @Override
            public void onRequest(AtmosphereResource poll) {
                poll.suspend();
                assertThat(poll.getBroadcaster().broadcast("reveal", poll)).isNotNull();
                // The writing thread is given every chance to get there first.
                new CompletableFuture<>()
                        .completeOnTimeout("", 300, MILLISECONDS)
                        .join();
            }
        });
        MockHttpServletRequest request = new MockHttpServletRequest("GET", "/push");
        request.setAsyncSupported(true);
        request.addHeader(HeaderConfig.X_ATMOSPHERE_TRANSPORT, HeaderConfig.LONG_POLLING_TRANSPORT);
        MockHttpServletResponse response = new MockHttpServletResponse();

        atmosphere.doCometSupport(AtmosphereRequestImpl.wrap(request), AtmosphereResponseImpl.wrap(response));

        await().untilAsserted(() -> assertThat(request.isAsyncStarted())
                .as("the poll is still parked")
                .isFalse());
        assertThat(response.getContentAsString()).containsOnlyOnce("reveal");
    }
}
