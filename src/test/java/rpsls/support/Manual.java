package rpsls.support;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The commands and files that {@code docs/} gives a host. */
public final class Manual {
    private Manual() {}

    public static String file(String name) throws IOException {
        return Files.readString(Path.of("docs", name));
    }

    /** A recipe of {@code hosting.md} runs from its comment to the next empty line, or to the end of its block. */
    public static String recipe(String comment) throws IOException {
        return Robot.first("(?s)\n# " + comment + "[^\n]*\n(.+?)\n(\n|```)", file("hosting.md"));
    }

    /** A plain shell, as someone who pastes the commands has. Its {@code java} is the tests' own, set to start quickly. */
    public static List<String> shell(Path folder, String commands, String... variables) {
        List<String> command = new ArrayList<>(List.of(
                "env",
                "--chdir=" + folder,
                "PATH=" + Path.of(Programs.ofJdk("java")).getParent() + ":" + System.getenv("PATH"),
                "JAVA_TOOL_OPTIONS=" + String.join(" ", GameServer.QUICK)));
        command.addAll(List.of(variables));
        command.addAll(List.of("sh", "-c", commands));
        return command;
    }
}
