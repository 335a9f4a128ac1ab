package io.flipbatch.input.parquet;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.parquet.column.ColumnReadStore;
import org.apache.parquet.column.ColumnReader;
import org.apache.parquet.column.impl.ColumnReadStoreImpl;
import org.apache.parquet.column.page.PageReadStore;
import org.apache.parquet.example.DummyRecordConverter;
import org.apache.parquet.hadoop.metadata.FileMetaData;
import org.apache.parquet.schema.GroupType;
import org.apache.parquet.schema.LogicalTypeAnnotation.ListLogicalTypeAnnotation;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.Type;

/**
 * Assembles the columns of one Parquet row group into rows of JSON, for {@link ParquetLines}.
 *
 * <p>Parquet stores two numbers with each value, which describe its nesting. The definition level counts how many
 * optional or repeated fields on the value's path are present. The repetition level says which of the nested lists the
 * value continues.
 */
final class ParquetRows {
    /** Writes the next value of one field of the schema. */
    private interface Field {
        void write(JsonGenerator json) throws IOException;
    }

    private final MessageType schema;
    private final ColumnReadStore store;
    private final List<ParquetColumn> columns = new ArrayList<>();
    private final Field row;
    private long rowsLeft;

    ParquetRows(FileMetaData file, PageReadStore pages) {
        schema = file.getSchema();
        store = new ColumnReadStoreImpl(
                pages, new DummyRecordConverter(schema).getRootConverter(), schema, file.getCreatedBy());
        row = struct(schema, new String[0]);
        rowsLeft = pages.getRowCount();
    }

    /** Writes the next row as one line of JSON, and returns whether more rows follow. */
    boolean writeNext(JsonGenerator json) throws IOException {
        row.write(json);
        json.writeRaw('\n');
        boolean isLast = --rowsLeft <= 0;
        if (isLast && !columns.stream().allMatch(ParquetColumn::isUsedUp)) {
            throw new IOException("a column has more values than the rows take");
        }
        return !isLast;
    }

    private Field field(Type type, String[] parent) {
        return withRepetition(type, parent, path -> content(type, path));
    }

    /**
     * Returns a writer for a field that may be optional or repeated. A missing optional field is written as null.
     *
     * @param content returns the writer for one occurrence of the field, given the field's path
     */
    private Field withRepetition(Type type, String[] parent, Function<String[], Field> content) {
        String[] path = below(parent, type);
        int from = columns.size();
        Field once = content.apply(path);
        if (type.isRepetition(Type.Repetition.REQUIRED)) {
            return once;
        }
        List<ParquetColumn> leafColumns = List.copyOf(columns.subList(from, columns.size()));
        ColumnReader levels = leafColumns.get(0).reader();
        int defined = schema.getMaxDefinitionLevel(path);
        int repeated = schema.getMaxRepetitionLevel(path);
        if (type.isRepetition(Type.Repetition.OPTIONAL)) {
            return json -> {
                if (levels.getCurrentDefinitionLevel() >= defined) {
                    once.write(json);
                } else {
                    json.writeNull();
                    leafColumns.forEach(ParquetColumn::advance);
                }
            };
        }
        return json -> {
            if (levels.getCurrentDefinitionLevel() < defined) {
                leafColumns.forEach(ParquetColumn::advance);
                return;
            }
            do {
                once.write(json);
            } while (levels.getCurrentRepetitionLevel() == repeated);
        };
    }

    private Field member(Type type, String[] parent) {
        return type.isRepetition(Type.Repetition.REPEATED) ? inBrackets(field(type, parent)) : field(type, parent);
    }

    private Field content(Type type, String[] path) {
        if (type.isPrimitive()) {
            return column(path)::write;
        }
        GroupType group = type.asGroupType();
        Type inner = group.getType(0);
        if (group.getLogicalTypeAnnotation() == null
                || group.getFieldCount() > 1
                || !inner.isRepetition(Type.Repetition.REPEATED)) {
            return struct(group, path);
        }
        List<Type> parts = inner.isPrimitive() ? List.of() : inner.asGroupType().getFields();
        boolean isList = group.getLogicalTypeAnnotation() instanceof ListLogicalTypeAnnotation;
        if (!isList && parts.size() == 2 && parts.get(0).isPrimitive()) {
            return inBraces(withRepetition(inner, path, entry -> entry(parts.get(0), parts.get(1), entry)));
        }
        // Decide whether each list item is wrapped in an extra group with one field. Current Parquet writers add such a
        // wrapper, but older writers do not. The conditions below come from the Parquet specification.
        boolean isWrapper = parts.size() == 1
                && !parts.get(0).isRepetition(Type.Repetition.REPEATED)
                && !List.of("array", group.getName() + "_tuple").contains(inner.getName());
        return inBrackets(
                isWrapper ? withRepetition(inner, path, item -> field(parts.get(0), item)) : field(inner, path));
    }

    private ParquetColumn column(String[] path) {
        ParquetColumn column = new ParquetColumn(store.getColumnReader(schema.getColumnDescription(path)));
        columns.add(column);
        return column;
    }

    private Field struct(GroupType group, String[] path) {
        List<Field> members =
                group.getFields().stream().map(type -> member(type, path)).toList();
        return inBraces(json -> {
            for (int i = 0; i < members.size(); i++) {
                json.writeFieldName(group.getFieldName(i));
                members.get(i).write(json);
            }
        });
    }

    private Field entry(Type keyType, Type valueType, String[] path) {
        ParquetColumn key = column(below(path, keyType));
        Field value = member(valueType, path);
        return json -> {
            json.writeFieldName(key.text());
            value.write(json);
        };
    }

    private static Field inBraces(Field members) {
        return json -> {
            json.writeStartObject();
            members.write(json);
            json.writeEndObject();
        };
    }

    private static Field inBrackets(Field items) {
        return json -> {
            json.writeStartArray();
            items.write(json);
            json.writeEndArray();
        };
    }

    private static String[] below(String[] parent, Type type) {
        return Stream.concat(Stream.of(parent), Stream.of(type.getName())).toArray(String[]::new);
    }
}
