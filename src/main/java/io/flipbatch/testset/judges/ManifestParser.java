package io.flipbatch.testset.judges;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.constructor.SafeConstructor;
import org.yaml.snakeyaml.error.YAMLException;

/** Helps the classes of this package to parse the YAML and XML in judges' configuration files. */
final class ManifestParser {
    /**
     * The largest number of tests that a judge's configuration file may state. No real problem has so many, and a
     * mistyped count must not fill the heap.
     */
    private static final int MAX_TESTS = 100_000;

    private ManifestParser() {}

    /** Parses YAML and returns its top-level mapping, or an empty map if the document is not a mapping. */
    static Map<?, ?> yaml(String text) throws IOException {
        try {
            return mapping(new Yaml(new SafeConstructor(new LoaderOptions())).load(text));
        } catch (YAMLException e) {
            throw new IOException(
                    "it is not valid YAML: " + String.valueOf(e.getMessage()).replaceAll("\\s+", " "), e);
        }
    }

    static Map<?, ?> mapping(@Nullable Object node) {
        return node instanceof Map<?, ?> map ? map : Map.of();
    }

    /** Returns each item of a YAML list as a map, or nothing if the node is not a list. */
    static List<Map<?, ?>> mappings(@Nullable Object node) {
        List<?> items = node instanceof List<?> list ? list : List.of();
        return items.stream().<Map<?, ?>>map(ManifestParser::mapping).toList();
    }

    static Element xml(byte[] bytes) throws IOException {
        try {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
            factory.setAttribute(XMLConstants.ACCESS_EXTERNAL_DTD, "");
            DocumentBuilder builder = factory.newDocumentBuilder();
            // Unless it is given a handler, the parser prints each XML error as well as throwing it.
            DefaultHandler printsNothing = new DefaultHandler();
            builder.setErrorHandler(printsNothing);
            return builder.parse(new ByteArrayInputStream(bytes)).getDocumentElement();
        } catch (SAXException | ParserConfigurationException e) {
            throw new IOException("it is not valid XML: " + e.getMessage(), e);
        }
    }

    /** Returns the elements with this tag at any depth below the parent. */
    static Stream<Element> elements(Element parent, String tag) {
        NodeList found = parent.getElementsByTagName(tag);
        return IntStream.range(0, found.getLength()).mapToObj(i -> (Element) found.item(i));
    }

    /** Returns the text of the first element with this tag below the parent, or {@code otherwise} if there is none. */
    static String text(Element parent, String tag, String otherwise) {
        Node first = parent.getElementsByTagName(tag).item(0);
        return first == null ? otherwise : first.getTextContent().strip();
    }

    /**
     * Parses a number of tests.
     *
     * @param key the name of the setting, for the error message
     * @throws IOException if the value is not a whole number from 0 to {@link #MAX_TESTS}
     */
    static int testCount(@Nullable Object value, String key) throws IOException {
        String text = String.valueOf(value).strip();
        if (!text.matches("\\d{1,6}") || Integer.parseInt(text) > MAX_TESTS) {
            throw new IOException(key + " is not a number of tests");
        }
        return Integer.parseInt(text);
    }
}
