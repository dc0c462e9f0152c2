// The commands that read blobs.
#include "hitmask/cli/commands.hpp"
#include "hitmask/emit/describe.hpp"
#include "hitmask/io/files.hpp"
#include "hitmask/pipeline/compile.hpp"

namespace hitmask::cli {

Status run_inspect(const Invocation &invocation) {
    const RunOptions &run = invocation.options.run;
    const BlobView blob = read_blob(invocation.operands[0]);
    const Detail detail = run.summary ? Detail::summary : Detail::pixels;
    write_standard_output(run.json ? describe_as_json(blob, detail) : describe_as_text(blob, detail));
    return Status::done;
}

Status run_diff(const Invocation &invocation) {
    const BlobView before = read_blob(invocation.operands[0]);
    const BlobView after = read_blob(invocation.operands[1]);
    const std::string differences = describe_differences(before, after);
    write_standard_output(differences);
    return differences.empty() ? Status::done : Status::failed;
}

} // namespace hitmask::cli
