package rpsls.storage;

/** An event that says only that something has changed. Every node hears of it once its transaction has committed. */
public interface Change {

    /** What has changed, in words that are the same on every node. */
    String topic();
}
