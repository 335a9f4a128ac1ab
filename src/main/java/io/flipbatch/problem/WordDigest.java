package io.flipbatch.problem;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.flipbatch.problem.read.WordReader.Word;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** Computes a SHA-256 hash of an input's words, so that inputs that differ only in white space get the same hash. */
final class WordDigest {
    private final MessageDigest digest;

    WordDigest() {
        try {
            digest = MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java has SHA-256", e);
        }
    }

    void add(Word word) {
        digest.update(word.text().getBytes(UTF_8));
        digest.update((byte) ' ');
    }

    /** Returns the hash in hexadecimal. Call it once, after the last word was added. */
    String finish() {
        return HexFormat.of().formatHex(digest.digest());
    }
}
