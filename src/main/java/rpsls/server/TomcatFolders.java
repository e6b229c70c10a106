package rpsls.server;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.springframework.boot.web.embedded.tomcat.TomcatServletWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.stereotype.Component;
import rpsls.Settings;
import rpsls.storage.StartupProblem;
import rpsls.storage.TempFolder;

/** Tomcat makes two folders in the temp folder. Where that is read-only, they go into the data folder. */
@Component
class TomcatFolders implements WebServerFactoryCustomizer<TomcatServletWebServerFactory> {

    private final Settings settings;

    TomcatFolders(Settings settings) {
        this.settings = settings;
    }

    @Override
    public void customize(TomcatServletWebServerFactory tomcat) {
        if (!TempFolder.isWritable()) {
            tomcat.setBaseDirectory(make("tomcat"));
            // What is in this folder is served to anyone, so it is an empty one of its own.
            tomcat.setDocumentRoot(make("tomcat/public"));
        }
    }

    private File make(String name) {
        Path data = settings.dataFolder();
        try {
            return Files.createDirectories(data.resolve(name)).toFile();
        } catch (IOException e) {
            throw new StartupProblem(
                    "Neither the temp folder nor the data folder %s can be written.".formatted(data),
                    "Name a folder that can be written with --rpsls.data-dir=FOLDER.",
                    e);
        }
    }
}
