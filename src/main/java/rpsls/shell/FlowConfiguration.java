package rpsls.shell;

import com.vaadin.flow.server.StaticFileHandlerFactory;
import com.vaadin.flow.spring.SpringBootAutoConfiguration;
import com.vaadin.flow.spring.SpringServlet;
import com.vaadin.flow.spring.VaadinConfigurationProperties;
import jakarta.servlet.MultipartConfigElement;
import org.atmosphere.cpr.ApplicationConfig;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.web.servlet.ServletRegistrationBean;
import org.springframework.context.ApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Where Flow's servlet differs from its defaults. */
@Configuration(proxyBeanMethods = false)
class FlowConfiguration {

    @Bean
    ServletRegistrationBean<SpringServlet> flowServlet(
            ApplicationContext context,
            ObjectProvider<MultipartConfigElement> multipart,
            VaadinConfigurationProperties settings) {
        ServletRegistrationBean<SpringServlet> servlet = SpringBootAutoConfiguration.configureServletRegistrationBean(
                multipart, settings, new SpringServlet(context, true));
        servlet.addInitParameter(ApplicationConfig.BROADCASTER_CLASS, OrderedBroadcaster.class.getName());
        servlet.addInitParameter(ApplicationConfig.PROPERTY_COMET_SUPPORT, LongPolls.class.getName());
        return servlet;
    }

    /** Files have a servlet of their own. Flow would search every jar for one at each page and each long poll. */
    @Bean
    StaticFileHandlerFactory noFiles() {
        return service -> (request, response) -> false;
    }
}
