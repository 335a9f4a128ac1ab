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
 * Follows the symbolic links in a zip for {@link ZipStore}, as a file system would after the zip was unpacked.
 *
 * @param entries the names of all files in the zip, including the links
 * @param links maps the name of each link to the path that it points to
 */
record ZipLinks(NavigableSet<String> entries, Map<String, String> links) {
    /** A chain of more links than this is treated as a loop. Linux has the same limit. */
    private static final int MAX_LINKS_FOLLOWED = 40;

    /**
     * Symbolic links to folders are no longer followed once this many files have been listed. Without a limit, folders
     * that link to each other could give the same files exponentially many names.
     */
    private static final int MAX_NAMES = 200_000;

    /** A dummy target for a symbolic link that leads out of the zip or into a loop. No zip entry has this name. */
    private static final String NOWHERE = "";

    /**
     * Maps each file name that the unpacked zip would show to the entry that holds the file's bytes. A broken link maps
     * to itself.
     */
    Map<String, String> targets() {
        Map<String, String> targets = new TreeMap<>();
        entries.forEach(entry -> add(entry, entry, new TreeSet<>(), targets));
        return targets;
    }

    /**
     * Records in {@code targets} which zip entry holds the bytes of the file {@code name}. A link to a folder is
     * expanded into its files. For example, if {@code a} links to the folder {@code b}, then {@code a/1.in} is mapped
     * to {@code b/1.in}.
     */
    private void add(String name, String entry, Set<String> enteredFolders, Map<String, String> targets) {
        String target = links.containsKey(entry) ? resolve(entry) : entry;
        String folder = target + "/";
        // Find the entries inside the folder, whose names all start with target + "/". In sorted order they end just
        // before target + "0", because '0' is the next character after '/'.
        NavigableSet<String> inside = entries.subSet(folder, true, target + "0", false);
        if (entries.contains(target) || inside.isEmpty()) {
            targets.put(name, entries.contains(target) ? target : entry);
        } else if (!entry.startsWith(folder) && targets.size() < MAX_NAMES && enteredFolders.add(folder)) {
            inside.forEach(inner -> add(name + inner.substring(target.length()), inner, enteredFolders, targets));
            enteredFolders.remove(folder);
        }
    }

    /** Returns the path that a link finally points to, or {@link #NOWHERE} if the link leaves the zip or loops. */
    private String resolve(String link) {
        List<String> remaining = new ArrayList<>(List.of(link.split("/")));
        Deque<String> reached = new ArrayDeque<>();
        for (int hops = 0; !remaining.isEmpty(); ) {
            String segment = remaining.remove(0);
            if (segment.equals("..")) {
                if (reached.pollLast() == null) {
                    return NOWHERE;
                }
            } else if (!segment.isEmpty() && !segment.equals(".")) {
                reached.addLast(segment);
                String linkTarget = links.get(String.join("/", reached));
                if (linkTarget != null) {
                    if (linkTarget.startsWith("/") || ++hops > MAX_LINKS_FOLLOWED) {
                        return NOWHERE;
                    }
                    reached.removeLast();
                    remaining.addAll(0, List.of(linkTarget.split("/")));
                }
            }
        }
        return String.join("/", reached);
    }
}
