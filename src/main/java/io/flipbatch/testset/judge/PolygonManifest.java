package io.flipbatch.testset.judge;

import io.flipbatch.testset.layout.TestFiles;
import io.flipbatch.text.Words;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** Polygon's {@code problem.xml}: each test set under {@code judging} has a count, and a pattern for its names. */
record PolygonManifest(List<Testset> testsets) implements Manifest {
    private static final Pattern NUMBER = Pattern.compile("%0?(\\d?)d");

    /** Tests are numbered from 1, by a pattern such as {@code tests/%02d}. */
    record Testset(String name, int count, String inputPattern, String keyPattern) {
        static String fill(String pattern, int number) {
            return NUMBER.matcher(pattern)
                    .replaceFirst(width -> String.format(
                            Locale.ROOT, width.group(1).isEmpty() ? "%d" : "%0" + width.group(1) + "d", number));
        }
    }

    static Optional<Manifest> read(byte[] xml) throws IOException {
        List<Testset> testsets = new ArrayList<>();
        for (Element judging : children(parse(xml), "judging")) {
            for (Element testset : children(judging, "testset")) {
                String name = testset.hasAttribute("name") ? testset.getAttribute("name") : "tests";
                String entries = Integer.toString(children(testset, "test").size());
                testsets.add(new Testset(
                        name,
                        Documents.count(text(testset, "test-count", entries), "<test-count>"),
                        text(testset, "input-path-pattern", name + "/%02d"),
                        text(testset, "answer-path-pattern", name + "/%02d.a")));
            }
        }
        return testsets.isEmpty() ? Optional.empty() : Optional.of(new PolygonManifest(testsets));
    }

    private static Element parse(byte[] xml) throws IOException {
        try {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
            factory.setAttribute(XMLConstants.ACCESS_EXTERNAL_DTD, "");
            DocumentBuilder builder = factory.newDocumentBuilder();
            // The usual handler also prints each error.
            builder.setErrorHandler(new DefaultHandler());
            return builder.parse(new ByteArrayInputStream(xml)).getDocumentElement();
        } catch (SAXException | ParserConfigurationException e) {
            throw new IOException("it is not valid XML: " + e.getMessage(), e);
        }
    }

    private static List<Element> children(Element parent, String tag) {
        NodeList found = parent.getElementsByTagName(tag);
        return IntStream.range(0, found.getLength())
                .mapToObj(i -> (Element) found.item(i))
                .toList();
    }

    private static String text(Element parent, String tag, String fallback) {
        return children(parent, tag).stream()
                .map(child -> child.getTextContent().strip())
                .findFirst()
                .orElse(fallback);
    }

    @Override
    public Set<String> listed() {
        return testsets.stream()
                .flatMap(testset -> IntStream.rangeClosed(1, testset.count)
                        .mapToObj(number -> Testset.fill(testset.inputPattern, number)))
                .collect(Collectors.toSet());
    }

    @Override
    public List<String> remedy(List<TestFiles> unused) {
        Testset main = testsets.stream()
                .filter(testset -> testset.name.equals("tests"))
                .findFirst()
                .orElse(testsets.get(0));
        List<String> lines = new ArrayList<>(Documents.renames(
                unused,
                i -> Testset.fill(main.inputPattern, main.count + 1 + i),
                i -> Testset.fill(main.keyPattern, main.count + 1 + i)));
        lines.add("In <testset name=\"" + main.name + "\">, write <test-count>" + (main.count + unused.size())
                + "</test-count>, and add <test method=\"manual\"/> at the end of <tests>, "
                + Words.count(unused.size(), "time") + ".");
        return lines;
    }
}
