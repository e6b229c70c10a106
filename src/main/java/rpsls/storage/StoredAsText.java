package rpsls.storage;

/** A value that goes into one column as text. {@link Sql} takes it as it is. */
public interface StoredAsText {
    String text();
}
