"""A class that Java gives its own file is defined in its own module, and loaded alone."""

import pytest

from support import generate, in_process

SHOP = {
    "shop.proto": """syntax = "proto2"; package shop; option java_multiple_files = true;
        enum Size { SMALL = 0; }
        message Order {
            message Line { optional int32 count = 1; }
            optional Item item = 1; repeated Gift gift = 2; extensions 9;
        }
        message Item { optional Order order = 1; optional Size size = 2; }
        message Gift { message Tag { extend Order { optional Gift wrapped = 9; } } }
        message Unused { optional Order order = 1; }"""
}
LOADED = """
import sys
def loaded():
    print(*sorted(name[5:] for name in sys.modules if name.startswith("shop.")))
"""


def test_another_class_is_loaded_when_it_is_needed(run):
    code = """if True:
        from shop import Order
        order = Order.parseFrom(Order.newBuilder().build().toByteArray())
        loaded()
        print(order.getItem().getSize(), order.getItem().getOrder() == order)
        loaded()
        """
    assert run(SHOP, LOADED + code).splitlines() == [
        "Order Shop",
        "SMALL True",
        "Item Order Shop Size",
    ]


@pytest.mark.parametrize("others", [0, 101], ids=["few", "many"])
def test_the_outer_module_offers_every_class(run, others):
    more = "".join(f"enum E{n} {{ V{n} = 0; }}" for n in range(others))
    sources = {"shop.proto": SHOP["shop.proto"] + more}
    code = """if True:
        import shop
        from shop.Shop import Item
        loaded()
        from shop.Shop import *
        assert (Item, GiftOrBuilder, Size) == (shop.Item, shop.GiftOrBuilder, shop.Size)
        print("Unused" in dir(sys.modules["shop.Shop"]), hasattr(Shop, "Item"))
        """
    assert run(sources, LOADED + code).splitlines() == ["Item Shop", "True False"]


@pytest.mark.parametrize(
    "found",
    [
        "registry = ExtensionRegistry.newInstance(); Shop.registerAllExtensions(registry);"
        "name = registry.findExtensionByName('shop.Gift.Tag.wrapped').descriptor.getName()",
        "name = restore_extension('shop.Shop', 'shop.Gift.Tag.wrapped').getDescriptor().getName()",
    ],
)
def test_an_extension_is_found_in_a_class_that_was_not_imported(run, found):
    imports = """if True:
        from com.google.protobuf import ExtensionRegistry
        from jproto._v1 import restore_extension
        from shop import Shop\n"""
    assert run(SHOP, f"{imports}{found}\nprint(name)") == "wrapped\n"


def test_a_pickle_of_level_1_finds_its_class_through_the_outer_module(run):
    code = r"""if True:
        import pickle, shop
        def stored(name):
            return pickle.loads(b"\x80\x04cshop.Shop\n" + name.encode() + b"\n.")
        print(stored("Order.Line") is shop.Order.Line)
        print(stored("ItemOrBuilder.getSize")(shop.Item.getDefaultInstance()))
        print(stored("_Order_LineOrBuilder.getCount")(shop.Order.Line.parseFrom(b"\x08\x03")))
        """
    assert run(SHOP, code).split() == ["True", "SMALL", "3"]


def test_annotations_resolve_to_classes_that_were_not_imported(run):
    code = """if True:
        import inspect, typing, shop
        setter = shop.Order.Builder.setItem
        hints = typing.get_type_hints(setter)
        assert hints == inspect.get_annotations(setter, eval_str=True)
        assert shop.Item | shop.Item.Builder in hints.values(), hints
        print(typing.get_type_hints(shop.Order.getItemOrBuilder)["return"].__name__)
        """
    assert run(SHOP, code) == "ItemOrBuilder\n"


def test_classes_with_names_that_python_rewrites_may_name_each_other(run):
    source = """syntax = "proto2"; package p; option java_multiple_files = true;
        message __A { optional __B from = 1; extensions 2; }
        message __B { optional __A a = 1; message __BOrBuilder {} }
        extend __A { optional __B more = 2; }"""
    code = """if True:
        from p import __AOrBuilder, __B, __A, __BOrBuilder
        a = __A.newBuilder().mergeFrom(__B.getDefaultInstance()).build()
        print(a.hasFrom(), isinstance(a, __AOrBuilder), isinstance(a.getFrom(), __BOrBuilder))
        """
    assert run({"a.proto": source}, code) == "True True True\n"


def test_a_class_is_found_under_the_name_that_python_gives_it(run):
    source = """syntax = "proto2"; package p; option java_multiple_files = true;
        message M { optional None.Inner a = 1; } message None { message Inner {} }"""
    code = "from p import M; print(type(M.getDefaultInstance().getA()).__qualname__)"
    assert run({"a.proto": source}, code) == "None_.Inner\n"


def test_some_classes_of_a_file_may_be_nested_and_others_not(run):
    source = """edition = "2024"; package p; import "google/protobuf/java_features.proto";
        message In { option features.(pb.java).nest_in_file_class = YES; Out out = 1; }
        message Out { In in = 1; }"""
    code = """if True:
        from p import Out
        from p.AProto import In
        print(Out.getDefaultInstance().getIn().getOut() is Out.getDefaultInstance(), In.__module__)
        """
    assert run({"a.proto": source}, code) == "True p.AProto\n"


def test_reloading_the_outer_module_keeps_the_classes(run):
    code = """if True:
        import importlib, sys, shop
        from shop import Item
        importlib.reload(sys.modules["shop.Shop"])
        print(shop.Order.newBuilder().setItem(Item.getDefaultInstance()).build(), end="")
        print(shop.Shop.getDescriptor() is Item.getDescriptor().getFile())
        """
    assert run(SHOP, code) == "item {\n}\nTrue\n"


def test_a_changed_schema_can_be_reloaded(tmp_path):
    old = in_process.write_bindings(tmp_path / "old", SHOP)
    changed = SHOP["shop.proto"].replace(
        "size = 2;", "size = 2; optional bool new = 3;"
    )
    new = in_process.write_bindings(tmp_path / "new", {"shop.proto": changed})
    code = f"""if True:
        import importlib, shutil, sys
        sys.dont_write_bytecode = True
        import shop
        from shop import Item
        shutil.copytree({str(new)!r}, {str(old)!r}, dirs_exist_ok=True)
        importlib.reload(shop)
        importlib.reload(sys.modules["shop.Shop"])
        try:
            shop.Order.getDefaultInstance().getItem()
        except ImportError as error:
            print(str(error).partition(". ")[0])
        importlib.reload(sys.modules["shop.Item"])
        print(shop.Order.getDefaultInstance().getItem().getNew(), shop.Item is Item)
        """
    assert generate.run_python(code, old).splitlines() == [
        "shop.Item and shop.Shop were loaded from different versions of their schema",
        "False False",
    ]


@pytest.mark.parametrize(
    ("option", "reached"),
    [("optional int32 id = 1;", "True"), ("required int32 id = 1;", "False")],
)
def test_a_required_field_counts_below_files_that_have_none(run, option, reached):
    start = 'syntax = "proto2"; option java_multiple_files = true; package p;'
    sources = {
        "a.proto": f"{start} message First {{ {option} }}",
        "b.proto": f'{start} import "a.proto"; message Second {{ optional First f = 1; }}',
        "c.proto": f'{start} import "b.proto"; message Third {{ optional Second s = 1; }}',
    }
    code = r"""if True:
        from p import Third
        print(Third.parser().parsePartialFrom(b"\n\2\n\0").isInitialized())
        """
    assert run(sources, code).strip() == reached


def chain(length, option):
    start = f'syntax = "proto3"; package chain; {option}'
    sources = {"link0.proto": f"{start} message M0 {{ int32 end = 1; }}"}
    for n in range(1, length):
        body = f'import "link{n - 1}.proto"; message M{n} {{ M{n - 1} next = 1; }}'
        sources[f"link{n}.proto"] = f"{start} {body}"
    return sources


CHAIN_OF_JAVA = """
import pickle
from com.google.protobuf.util import JsonFormat
builder = inner = M499.newBuilder()
for _ in range(499):
    inner = inner.getNextBuilder()
inner.setEnd(7)
message = pickle.loads(pickle.dumps(builder.build()))
for _ in range(499):
    message = message.getNext()
file = pickle.loads(pickle.dumps(M499.getDescriptor())).getFile()
assert file.toProto().getDependencyList() == ["link498.proto"]
assert JsonFormat.TypeRegistry.newBuilder().add(M499.getDescriptor()).build().find("chain.M0")
print(message.getEnd())
"""
CHAIN_OF_JAVACPP = """
from cpp import M499
root = message = M499()
for _ in range(499):
    message = message.mutable_next()
message.set_end(7)
assert root.SerializeAsString().getStringBytes().endswith(b"\\x08\\x07")
print(message.end())
"""


@pytest.mark.parametrize(
    ("option", "options", "code"),
    [
        pytest.param(
            "option java_multiple_files = true;",
            "",
            f"from chain import M499{CHAIN_OF_JAVA}",
            id="multiple files",
        ),
        pytest.param(
            "",
            "",
            f"from chain.Link499 import M499{CHAIN_OF_JAVA}",
            id="outer classes",
            marks=pytest.mark.toolchain,
        ),
        pytest.param(
            "",
            "api=javacpp,package=cpp",
            CHAIN_OF_JAVACPP,
            id="javacpp",
            marks=pytest.mark.toolchain,
        ),
    ],
)
def test_a_chain_of_500_schemas_imports_and_works(run, option, options, code):
    assert run(chain(500, option), code, options) == "7\n"
