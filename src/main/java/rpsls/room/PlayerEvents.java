package rpsls.room;

import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;
import rpsls.player.PlayerForgotten;
import rpsls.player.PlayerId;
import rpsls.player.PlayersMerged;

/** Settles a player's part in rooms when they are forgotten, or merged into another. It runs in that transaction. */
@Component
class PlayerEvents {
    private final RoomWriter writer;
    private final RoomTable rooms;
    private final MemberTable members;
    private final GameTable games;

    PlayerEvents(RoomWriter writer, RoomTable rooms, MemberTable members, GameTable games) {
        this.writer = writer;
        this.rooms = rooms;
        this.members = members;
        this.games = games;
    }

    @EventListener
    void forget(PlayerForgotten forgotten) {
        PlayerId player = forgotten.player();
        forEachRoomOf(
                player,
                room -> members.of(room.code(), player).ifPresent(member -> {
                    writer.apply(room, game -> game.abandon(member.number()));
                    games.eraseName(room.code(), member.number(), player);
                }));
        rooms.forgetQuestions(player);
        games.forget(player);
    }

    @EventListener
    void merge(PlayersMerged merged) {
        forEachRoomOf(
                merged.from(),
                room -> members.of(room.code(), merged.from())
                        .ifPresent(joining ->
                                members.of(room.code(), merged.into()).ifPresent(own -> keepOne(room, own, joining))));
        rooms.transfer(merged);
        members.transfer(merged);
        games.transfer(merged);
    }

    /** Of two members who have become one player, keeps the one with the greater part in the game, or else the first. */
    private void keepOne(Room room, Member first, Member second) {
        ToIntFunction<Member> part = member -> room.scoreboard()
                .entrant(member.number())
                .map(entrant -> entrant.isIn() ? 3 : entrant.plays() ? 2 : 1)
                .orElse(0);
        boolean keepsFirst = part.applyAsInt(first) >= part.applyAsInt(second);
        Member kept = keepsFirst ? first : second;
        Member spare = keepsFirst ? second : first;
        writer.apply(room, game -> game.unite(spare.number(), kept.number()));
        games.eraseNameFromThrows(room.code(), spare.number());
        members.delete(room.code(), spare.number());
    }

    private void forEachRoomOf(PlayerId player, Consumer<Room> change) {
        rooms.touchedBy(player).forEach(code -> writer.edit(writer.lock(code), change));
    }
}
