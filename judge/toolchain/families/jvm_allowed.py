"""The allow-list: what a program may refer to and still be judged in a JVM that stays.

Each run has a class loader of its own, which gives the program's classes fresh static state. The
library classes listed here keep none that a program can change, and they start no thread.
"""

import re
from collections.abc import Sequence

from judge.toolchain.families.classfile import ClassFile

# Compiling this takes milliseconds, so that is left until a JVM program is built.
_WHOLE_CLASSES = r"""(?x)
    java/(lang|io|util)/\w*(Exception|Error)
    | java/lang/(
        Boolean | Byte | Character | Double | Float | Integer | Long | Number | Short | Void | Math
        | CharSequence | String | StringBuffer | StringBuilder | Appendable | AutoCloseable
        | Cloneable | Comparable | Enum | Iterable | Object | Record | Runnable | Throwable )
    | java/io/(
        Buffered(InputStream|OutputStream|Reader|Writer) | Data(Input|Output)Stream
        | (Input|Output)Stream(Reader|Writer)? | Print(Stream|Writer) | Reader | Writer
        | String(Reader|Writer) | StreamTokenizer | Closeable | Serializable )
    | java/util/(
        Array(Deque|List|s) | BitSet | Collections? | Comparator | Deque | (Linked)?Hash(Map|Set)
        | Hashtable | (List)?Iterator | (Linked)?List | Map | Map\$Entry | AbstractMap\$\w+
        | (Navigable|Sorted|Tree)(Map|Set) | Objects | Optional\w* | (Priority)?Queue | Random
        | Scanner | Set | Stack | String(Joiner|Tokenizer) | Vector | \w+SummaryStatistics
        | function/\w+ | regex/\w+ | stream/(Collectors?|(Int|Long|Double)?Stream) )
    | java/math/\w+ | java/awt/Point | java/nio/charset/(Charset|StandardCharsets)
    | kotlin/( Pair | Triple | Unit | TuplesKt | jvm/(functions|internal)/\w+
        | (collections|comparisons|ranges|text)/\w+ )
"""
# The members of those that do reach what is shared: the pools of strings and of threads.
_SHARED_MEMBERS = re.compile(r"intern|parallel\w*")
_SOME_MEMBERS = {
    "java/lang/System": {
        *("in", "out", "err", "exit", "arraycopy"),
        *("currentTimeMillis", "nanoTime", "lineSeparator"),
    },
    "java/lang/Class": {"desiredAssertionStatus", "getName", "getSimpleName"},
    # What compilers emit for lambdas, records and the joining of strings.
    "java/lang/invoke/LambdaMetafactory": {"metafactory"},
    "java/lang/invoke/StringConcatFactory": {"makeConcatWithConstants"},
    "java/lang/runtime/ObjectMethods": {"bootstrap"},
    "java/lang/invoke/MethodHandles": set(),
    "java/lang/invoke/MethodHandles$Lookup": set(),
}


def leaves_nothing_behind(classes: Sequence[ClassFile]) -> bool:
    """Whether the program made of these classes refers only to itself and to the allow-list."""
    own = {cls.name.replace(".", "/") for cls in classes}
    for cls in classes:
        if cls.methods_named("finalize"):  # the collector would call it during a later run
            return False
        for name, members in cls.references().items():
            if any(map(_SHARED_MEMBERS.fullmatch, members)):
                return False
            is_array = name.startswith("[")  # using an item takes a reference of its own
            if is_array or name in own or re.fullmatch(_WHOLE_CLASSES, name):
                continue
            if name not in _SOME_MEMBERS or not members <= _SOME_MEMBERS[name]:
                return False
    return True
