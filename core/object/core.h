// The whole object layer, for the layers above it.
#pragma once

#include "object/address.h"
#include "object/attribute.h"
#include "object/call.h"
#include "object/class.h"
#include "object/descriptor.h"
#include "object/dict.h"
#include "object/error.h"
#include "object/library.h"
#include "object/native.h"
#include "object/opaque.h"
#include "object/operator.h"
#include "object/placeholder.h"
#include "object/protocol.h"
#include "object/special.h"
#include "object/values.h"
#include "object/vm.h"
#include <string.h>
