package io.flipbatch.testset.store;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * Follows the symbolic links in a zip, as a file system would once it was unpacked.
 *
 * @param links the text of each entry that is a link
 */
record ZipLinks(NavigableSet<String> entries, Map<String, String> links) {
    /** A longer chain of links is taken for a loop. */
    private static final int MOST_HOPS = 40;

    /** Links to folders that hold links to folders can multiply the names without end. */
    private static final int MOST_NAMES = 200_000;

    private static final String NOWHERE = "";

    /** Each name that the unpacked zip would show, with the entry that holds its bytes. A broken link is its own. */
    Map<String, String> targets() {
        Map<String, String> targets = new TreeMap<>();
        entries.forEach(entry -> add(entry, entry, new TreeSet<>(), targets));
        return targets;
    }

    private void add(String name, String entry, Set<String> enteredFolders, Map<String, String> targets) {
        String target = links.containsKey(entry) ? resolve(entry) : entry;
        String folder = target + "/";
        // '0' is the character after the slash.
        NavigableSet<String> inside = entries.subSet(folder, true, target + "0", false);
        if (entries.contains(target) || inside.isEmpty()) {
            targets.put(name, entries.contains(target) ? target : entry);
        } else if (!entry.startsWith(folder) && targets.size() < MOST_NAMES && enteredFolders.add(folder)) {
            inside.forEach(inner -> add(name + inner.substring(target.length()), inner, enteredFolders, targets));
            enteredFolders.remove(folder);
        }
    }

    private String resolve(String link) {
        List<String> left = new ArrayList<>(List.of(link.split("/")));
        Deque<String> reached = new ArrayDeque<>();
        for (int hops = 0; !left.isEmpty(); ) {
            String segment = left.remove(0);
            if (segment.equals("..")) {
                if (reached.pollLast() == null) {
                    return NOWHERE;
                }
            } else if (!segment.isEmpty() && !segment.equals(".")) {
                reached.addLast(segment);
                String text = links.get(String.join("/", reached));
                if (text != null && (text.startsWith("/") || ++hops > MOST_HOPS)) {
                    return NOWHERE;
                } else if (text != null) {
                    reached.removeLast();
                    left.addAll(0, List.of(text.split("/")));
                }
            }
        }
        return String.join("/", reached);
    }
}
