// The messages whose words depend on the version. Each is one string holding all its spellings, oldest first.
#pragma once

// Starts the spelling that holds from 3.`minor` on: the byte 1, then the letter 'A' + minor.
#define SINCE(minor) "\1" SINCE_##minor
#define SINCE_7 "H"
#define SINCE_8 "I"
#define SINCE_9 "J"
#define SINCE_10 "K"
#define SINCE_11 "L"
#define SINCE_12 "M"
#define SINCE_13 "N"
#define SINCE_14 "O"
#define SINCE_15 "P"

#include "catalog/messages/containers.h"
#include "catalog/messages/lang.h"
#include "catalog/messages/object.h"
#include "catalog/messages/typing.h"
#include "catalog/messages/values.h"
