package rpsls.ladder;

import static rpsls.ui.Words.say;

import org.vaadin.lineawesome.LineAwesomeIcon;
import rpsls.board.Face;
import rpsls.board.SideNames;
import rpsls.match.Snapshot;

/** The rivals' faces and names. */
final class RivalLooks {
    private RivalLooks() {}

    static Face face(Rival rival) {
        return switch (rival) {
            case HIPPO -> new Face(LineAwesomeIcon.HIPPO_SOLID, "#c5b8f5");
            case FROG -> new Face(LineAwesomeIcon.FROG_SOLID, "#a5e07a");
            case CAT -> new Face(LineAwesomeIcon.CAT_SOLID, "#ffbd73");
            case HORSE -> new Face(LineAwesomeIcon.HORSE_SOLID, "#e0b596");
            case CROW -> new Face(LineAwesomeIcon.CROW_SOLID, "#a3b4e8");
            case FISH -> new Face(LineAwesomeIcon.FISH_SOLID, "#7fdcf0");
            case DOG -> new Face(LineAwesomeIcon.DOG_SOLID, "#f5dc72");
            case DOVE -> new Face(LineAwesomeIcon.DOVE_SOLID, "#ffc7de");
            case OTTER -> new Face(LineAwesomeIcon.OTTER_SOLID, "#7fe0c3");
            case SPIDER -> new Face(LineAwesomeIcon.SPIDER_SOLID, "#e6a1f0");
            case GHOST -> new Face(LineAwesomeIcon.GHOST_SOLID, "#d3ecff");
            case DRAGON -> new Face(LineAwesomeIcon.DRAGON_SOLID, "#ff8a70");
        };
    }

    static String name(Rival rival) {
        return say("rival." + rival.slug());
    }

    static SideNames names(Rival rival, Snapshot match) {
        return SideNames.against(name(rival), match).with(face(rival));
    }
}
