from graphlib import TopologicalSorter
from pkgutil import resolve_name

import pytest

from pokerdesk.ui.big2.pages import PAGES


def test_no_module_imports_itself_by_way_of_others():
    grimp = pytest.importorskip("grimp", exc_type=ImportError)  # its DLL cannot load in Wine 8
    graph = grimp.build_graph("pokerdesk", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len([*TopologicalSorter(imports).static_order()]) == len(imports) > 300


def test_every_page_and_tile_names_a_function():
    names = [page.opener for page in PAGES] + [page.tile.lines for page in PAGES if page.tile]
    assert all(callable(resolve_name(name)) for name in names)
