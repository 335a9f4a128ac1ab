@import java.util.List
@param List<List<List<String>>> tables
@for(List<List<String>> rows : tables)
<section class="card">
<div class="scroll">
<table class="stacks">
<thead><tr><th>${rows.get(0).get(0)}</th>@for(String heading : rows.get(0).subList(1, rows.get(0).size()))<th class="n">${heading}</th>@endfor</tr></thead>
<tbody>
@for(List<String> row : rows.subList(1, rows.size()))
<tr><td class="text">${row.get(0)}</td>@for(int i = 1; i < row.size(); i++)<td class="n" data-label="${rows.get(0).get(i)}">${row.get(i)}</td>@endfor</tr>
@endfor
</tbody>
</table>
</div>
</section>
@endfor
