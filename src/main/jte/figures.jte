@import java.util.List
@import io.flipbatch.report.run.Table
@param List<Table> tables
@for(Table table : tables)
<section class="card">
<div class="scroll">
<table class="stacks">
<thead><tr><th>${table.headings().get(0)}</th>@for(String heading : table.headings().subList(1, table.headings().size()))<th class="n">${heading}</th>@endfor</tr></thead>
<tbody>
@for(List<String> row : table.rows())
<tr><td class="text">${row.get(0)}</td>@for(int i = 1; i < row.size(); i++)<td class="n" data-label="${table.headings().get(i)}">${row.get(i)}</td>@endfor</tr>
@endfor
</tbody>
</table>
</div>
</section>
@endfor
